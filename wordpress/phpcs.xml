<?xml version="1.0"?>
<ruleset name="Arcade Elements">
  <file>.</file>
  <arg name="extensions" value="php" />
  <rule ref="PSR12" />
  <rule ref="Generic.PHP.Syntax" />
  <rule ref="Generic.CodeAnalysis.UnusedFunctionParameter" />
</ruleset>
