import sys

from pyspark_ext.cli import main

sys.exit(main())
