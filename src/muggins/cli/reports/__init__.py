"""The lab's results as tables, JSON, CSV and charts."""

from muggins.cli.reports.output import Output, Report

__all__ = ["Output", "Report"]
