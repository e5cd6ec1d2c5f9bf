"""What would be `app/web/toy/`."""
