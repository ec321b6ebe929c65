"""Gradient descent: the loop, costs, and choosing a learning rate."""
