// Skinning draws no pixels.

void main() {}
