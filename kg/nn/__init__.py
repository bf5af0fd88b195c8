"""What the neural models share: the training loop, layers and pretrained encoders."""
