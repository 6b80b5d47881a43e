site_name: Tabletop rules
theme: material
# The plugin generates pages from this folder into build/docs/, and sets the theme and Markdown options they need.
docs_dir: content
plugins:
  - rulesite
