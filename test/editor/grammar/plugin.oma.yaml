# SYNTAX TEST "source.yaml.oma" "YAML keeps its colours, and triggers gain theirs"

version: 2
# <------- entity.name.tag.yaml
#        ^ constant.numeric.integer.decimal.yaml
triggers: # the plugin's own
#         ^^^^^^^^^^^^^^^^^^ comment.line.number-sign.yaml
  - id: ops
    keywords: ["ops-mode", 운영, 'a]b'] # why
#   ^^^^^^^^ entity.name.tag.yaml
#              ^^^^^^^^^^  ^^  ^^^^^ keyword.control.trigger.oma
#                                     ^^^^^ comment.line.number-sign.yaml
    context_hints: [prod, "staging"]
#                   ^^^^  ^^^^^^^^^ entity.name.type.hint.oma
    command: /oma:agenticops # why
#            ^^^^^^^^^^^^^^^ entity.name.function.command.oma
#                            ^^^^^ comment.line.number-sign.yaml
    description: "command: /oma:x keywords: [y]"
#   ^^^^^^^^^^^ entity.name.tag.yaml
#                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ string.quoted.double.yaml - entity.name.function.command.oma keyword.control.trigger.oma
  - id: unclosed
    keywords: [half
  - id: next
#   ^^ entity.name.tag.yaml - keyword.control.trigger.oma
    keywords:
      - block-style
#       ^^^^^^^^^^^ string.unquoted.plain.out.yaml
    priority: 3
#             ^ constant.numeric.integer.decimal.yaml
    description: |
      command: /oma:x
#     ^^^^^^^^^^^^^^^ string.unquoted.block.yaml - entity.name.function.command.oma
