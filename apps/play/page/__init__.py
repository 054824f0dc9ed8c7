"""What a viewer's page holds, and what to send when it changes."""
