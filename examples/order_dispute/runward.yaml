tool_modules: [dispute_tools]
