"""Where every angle of a straight shot lands, found for all angles at once."""
