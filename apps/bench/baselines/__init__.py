"""What Yotaku is measured against."""
