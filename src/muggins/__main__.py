from muggins.cli import main

main()
