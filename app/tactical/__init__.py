"""The T rules: a battle on a 10×10 board. Pure."""
