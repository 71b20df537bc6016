"""The MCP server's parts. Only `server` imports the SDK, which takes longer to load than a handshake may."""
