"""Boards and moves as other programs and their players write them."""
