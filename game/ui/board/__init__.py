"""The board as it is drawn: ground, camera, and the tokens on it. Places are axial coordinates."""
