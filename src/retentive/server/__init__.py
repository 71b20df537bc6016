"""The memory service: a REST API, MCP and a page, behind keys."""
