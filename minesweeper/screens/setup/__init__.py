"""Checks and calibration for a newly wired rig."""
