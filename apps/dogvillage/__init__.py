"""The Dog village, and the hot-pot werewolf game that it lies on."""
