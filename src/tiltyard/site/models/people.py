"""Members' accounts, and their tokens for the API."""

from typing import Any, ClassVar, Self

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

from tiltyard.core.players import folded
from tiltyard.site.limits import MAX_NAME


class Account(AbstractBaseUser):
    """A member.

    A deleted account stays as a nameless row, so that its opponents' ratings can still be worked out.
    """

    email = models.EmailField(unique=True, null=True)
    name = models.CharField(max_length=MAX_NAME)
    folded_name = models.TextField(unique=True)
    """The name as it is compared.

    Members are known by name, since addresses are never shown, so it is unique.
    """
    club = models.CharField(max_length=MAX_NAME, blank=True)
    aliases = models.JSONField(default=list)
    """[site, name] for each name elsewhere."""
    language = models.CharField(max_length=16, blank=True)
    time_zone = models.CharField(max_length=64, blank=True)
    """The member's time zone. If it or the language is empty, the device's holds."""
    muted = models.JSONField(default=list)
    """The topics of mail that are not wanted."""
    calendar_secret = models.CharField(max_length=32, null=True, unique=True)
    """What the address of their calendar feed holds, if they have asked for one."""
    is_active = models.BooleanField(default=True)
    is_administrator = models.BooleanField(default=False)
    chosen_to_create = models.BooleanField(default=False)
    """Whether the administrator has named them as an organiser."""
    joined_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)
    """The latest visit, to within a quarter of an hour."""

    objects: ClassVar[BaseUserManager[Self]] = BaseUserManager()
    USERNAME_FIELD = EMAIL_FIELD = "email"

    def __str__(self) -> str:
        return self.name

    @property
    def is_trusted(self) -> bool:
        """Whether they may make games count for another member's rating without asking that member."""
        return self.is_administrator or self.chosen_to_create

    def save(self, *args: Any, **kwargs: Any) -> None:
        # No name can hold an @, so a deleted account's never stands in anybody's way.
        self.folded_name = folded(self.name) if self.is_active else f"@{self.pk}"
        super().save(*args, **kwargs)


class Token(models.Model):
    """A member's personal token for the API."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="tokens")
    label = models.CharField(max_length=MAX_NAME)
    digest = models.CharField(max_length=64, unique=True)
    made_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(null=True)
