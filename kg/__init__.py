"""The command line, the local server and the pipelines behind them."""
