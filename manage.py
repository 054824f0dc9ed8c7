#!/usr/bin/env python
from apps.config.cli import main

if __name__ == "__main__":
    main()
