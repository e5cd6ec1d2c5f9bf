"""What the replay and the chronicle are drawn from: the journal and its stored states. No rule is run here."""
