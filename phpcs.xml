<?xml version="1.0"?>
<ruleset name="xprof">
    <description>PSR-12, for source and test helpers alike. ./dev lint passes the files.</description>
    <arg name="extensions" value="php,inc/php"/>
    <arg name="basepath" value="."/>
    <arg value="s"/>

    <exclude-pattern>*.blade.php</exclude-pattern>

    <rule ref="PSR12"/>
    <rule ref="Generic.PHP.RequireStrictTypes">
        <exclude-pattern>/tests/*</exclude-pattern>
        <exclude-pattern>*.stub.php</exclude-pattern>
    </rule>

    <!-- Programs that exist to be profiled, and the stub, are each one file that declares all it uses. -->
    <rule ref="PSR1.Files.SideEffects">
        <exclude-pattern>/(tests|examples|benchmarks/workloads|benchmarks/programs|tools/site/wordpress)/*</exclude-pattern>
    </rule>
    <rule ref="PSR1.Classes.ClassDeclaration">
        <exclude-pattern>/(tests|examples|benchmarks/workloads|benchmarks/programs)/*</exclude-pattern>
        <exclude-pattern>*.stub.php</exclude-pattern>
    </rule>
    <!-- A stub's bodies are all `{}`, on the line of the signature, as in php-src. -->
    <rule ref="Squiz.Functions.MultiLineFunctionDeclaration">
        <exclude-pattern>*.stub.php</exclude-pattern>
    </rule>
    <rule ref="Squiz.WhiteSpace.ScopeClosingBrace">
        <exclude-pattern>*.stub.php</exclude-pattern>
    </rule>
</ruleset>
