def misread(text, codec="cp1252"):
    """As by a decoder that keeps the bytes which the charset leaves undefined."""
    return "".join(bytes([byte]).decode(codec, "ignore") or chr(byte) for byte in text.encode())
