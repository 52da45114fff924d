"""A group of commands that loads them only until it has found the one that was typed."""

from collections.abc import Iterator

import click


class LazyGroup(click.Group):
    def further_commands(self) -> Iterator[click.Command]:
        """Yield the commands that the group was not given when it was made."""
        raise NotImplementedError

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return self.commands.get(cmd_name) or next(
            (command for command in self.further_commands() if command.name == cmd_name), None
        )

    def list_commands(self, ctx: click.Context) -> list[str]:
        return self._complete().list_commands(ctx)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if self.get_command(ctx, args[0]):
            return super().resolve_command(ctx, args)
        return self._complete().resolve_command(ctx, args)  # whose error names the nearest command

    def _complete(self) -> click.Group:
        return click.Group(self.name, [*self.commands.values(), *self.further_commands()])
