"""What the table's screen and the projector's show are drawn from."""
