"""The table and what can be done to it: health, hands, dice, fights and trials."""
