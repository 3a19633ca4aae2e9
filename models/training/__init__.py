"""The parts of models/train.py."""
