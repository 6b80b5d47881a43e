site_name: Our rules
theme: material
# The plugin generates the site's pages from this folder.
docs_dir: content
plugins:
  - rulesite
