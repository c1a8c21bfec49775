<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="{{ report.suite }}" tests="{{ report.trials.len() }}"
             failures="{{ report.count([Status::Failed]) }}"
             errors="{{ report.count([Status::Crashed, Status::TimedOut]) }}"
             skipped="{{ report.count([Status::Untested]) }}">
    {%- for trial in report.trials %}
    <testcase classname="{{ trial.scenario }}" name="{{ trial.name() }}"
              time="{{ "{:.3}"|format(trial.seconds()) }}">
      {%- match trial.status %}
      {%- when Status::Passed %}
      {%- when Status::Untested %}<skipped message="untested: its fault never fired"/>
      {%- when Status::Failed %}<failure message="failed">{{ trial.explain() }}</failure>
      {%- else %}<error message="{{ trial.status }}">{{ trial.explain() }}</error>
      {%- endmatch -%}
    </testcase>
    {%- endfor %}
  </testsuite>
</testsuites>
