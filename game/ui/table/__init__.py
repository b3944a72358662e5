"""What every game's table shares, the couch included."""
