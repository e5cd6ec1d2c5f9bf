"""Players made of code, and the simulations that they play."""
