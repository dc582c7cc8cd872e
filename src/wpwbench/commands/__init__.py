"""The subcommands that take users' own ECGs. Each module's `add_to` declares one."""
