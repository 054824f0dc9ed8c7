from django.db import models


class Attempt(models.Model):
    """Something that an address may do only so often. It is a row so that every worker counts it."""

    counter = models.CharField(max_length=64, db_index=True, help_text="A keyed hash of who tried what.")
    target = models.CharField(max_length=64, blank=True, help_text="A keyed hash of what was guessed.")
    counts_until = models.FloatField()

    def __str__(self) -> str:
        return f"until {self.counts_until}"
