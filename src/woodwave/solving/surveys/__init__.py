"""Surveys: many numbered deals decided in batches, on this machine or on a cluster."""
