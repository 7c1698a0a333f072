from woodwave.solving.surveys.workers import in_batches as in_batches
