"""Wild flowers, with the leaves and settings that the fungi and butterflies borrow."""
