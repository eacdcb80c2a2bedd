"""Tables, seats and storage, served to the page over one WebSocket."""
