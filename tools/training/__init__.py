"""Trains the network that reads a picture's cells. docs/pictures.md has the command."""
