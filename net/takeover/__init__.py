"""How a table outlives its host: sealed copies, shares and epochs, with no IO of their own."""
