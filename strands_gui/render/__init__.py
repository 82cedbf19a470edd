"""The one painter, used by the canvas and by every export."""
