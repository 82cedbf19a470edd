"""The picture and the letters, and what keys and clicks do to them."""
