from cpgclock.cli import main

main()
