#!/usr/bin/env python
from league.config.cli import main

if __name__ == "__main__":
    main()
