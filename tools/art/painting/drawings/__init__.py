"""The drawings. Every `@picture` in any module below this package is found and baked."""
