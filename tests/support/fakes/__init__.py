"""Stand-ins for a board and the parts on it. They refuse what the real ones refuse."""
