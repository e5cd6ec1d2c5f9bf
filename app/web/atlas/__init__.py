"""Maps drawn as SVG, in three layers that share one view box: terrain, then territory, then names."""
