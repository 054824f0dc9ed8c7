"""The authors' desk: a page on which a scenario is written, checked, previewed and tried."""
