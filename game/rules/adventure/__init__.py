"""The adventure: one to eight avatars race the Shadows to the Wells of Aethos."""
