<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Lagwarden</name>
    <message>
        <source>Lagwarden</source>
        <translation>Lagwarden</translation>
    </message>
    <message>
        <source>An incident dashboard for Apache Kafka consumer lag.</source>
        <translation>Apache Kafka 消费积压故障看板。</translation>
    </message>
    <message>
        <source>Show the war-room screen alone. --group pins a group, and --profile can be repeated.</source>
        <translation>仅显示作战室大屏。--group 可固定一个消费组，--profile 可多次指定。</translation>
    </message>
    <message>
        <source>Show the war-room screen on this monitor. Give its name, or its number from 1.</source>
        <translation>同上，但显示在指定显示器上：填编号（从 1 起）或名称。</translation>
    </message>
    <message>
        <source>Fill the time before launch from this Prometheus.</source>
        <translation>从此 Prometheus 补全启动前的数据。</translation>
    </message>
    <message>
        <source>Show times in this zone, such as UTC or Europe/Berlin.</source>
        <translation>按此时区显示时间，例如 UTC 或 Europe/Berlin。</translation>
    </message>
    <message>
        <source>A recording or incident to replay.</source>
        <translation>要回放的录制文件或故障事件。</translation>
    </message>
    <message>
        <source>Give a cluster or a recording, not both.</source>
        <translation>集群和录制文件只能指定其一。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>See --help.</source>
        <translation>请参阅 --help。</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
    <message>
        <source>It is not in PEM format.</source>
        <translation>不是 PEM 格式。</translation>
    </message>
    <message>
        <source>It must be one of %1.</source>
        <translation>必须是以下之一：%1。</translation>
    </message>
    <message>
        <source>It must be an https:// or http:// address, with no password in it.</source>
        <translation>必须是 https:// 或 http:// 地址，且不含密码。</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation>客户端密钥</translation>
    </message>
    <message>
        <source>Token server&apos;s truststore password</source>
        <translation>令牌服务器的信任库密码</translation>
    </message>
    <message>
        <source>Truststore password</source>
        <translation>信任库密码</translation>
    </message>
    <message>
        <source>Keystore password</source>
        <translation>密钥库密码</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>私钥</translation>
    </message>
    <message>
        <source>Key password</source>
        <translation>私钥密码</translation>
    </message>
    <message>
        <source>It holds a zero byte.</source>
        <translation>含有零字节。</translation>
    </message>
    <message>
        <source>It must be a whole number.</source>
        <translation>必须是整数。</translation>
    </message>
    <message>
        <source>It has characters that are not allowed there.</source>
        <translation>含有此处不允许的字符。</translation>
    </message>
    <message>
        <source>It is not a known setting.</source>
        <translation>不是已知的配置项。</translation>
    </message>
    <message>
        <source>The login by %1 lacks %2.</source>
        <translation>%1 认证缺少 %2。</translation>
    </message>
    <message>
        <source>AWS MSK IAM needs TLS.</source>
        <translation>AWS MSK IAM 需要 TLS。</translation>
    </message>
    <message>
        <source>The brokers&apos; certificates are not checked.</source>
        <translation>未校验 Broker 的证书。</translation>
    </message>
    <message>
        <source>Anyone on the network could pose as the brokers. Give their CA&apos;s certificate, and turn the check back on.</source>
        <translation>链路上的任何人都可能冒充 Broker。请改为指定其 CA。</translation>
    </message>
    <message>
        <source>The brokers&apos; host names are not checked.</source>
        <translation>未校验 Broker 的主机名。</translation>
    </message>
    <message>
        <source>Anyone with a certificate from that CA could pose as the brokers. A bastion or the address map works with the check on.</source>
        <translation>任何持有该 CA 所签证书的人都可能冒充 Broker。如使用隧道，请改用地址映射。</translation>
    </message>
    <message>
        <source>The password or token is sent unencrypted.</source>
        <translation>密码或令牌以明文发送。</translation>
    </message>
    <message>
        <source>The client secret is sent unencrypted to the token server.</source>
        <translation>客户端密钥以明文发送到令牌服务器。</translation>
    </message>
    <message>
        <source>There are no AWS credentials, and the aws command cannot be started.</source>
        <translation>没有 AWS 凭证，且无法启动 aws 命令。</translation>
    </message>
    <message>
        <source>Install AWS CLI 2.9 or later, or set AWS_ACCESS_KEY_ID and name no AWS profile.</source>
        <translation>请安装 AWS CLI 2.9 或更高版本；或设置 AWS_ACCESS_KEY_ID，且不指定 AWS profile。</translation>
    </message>
    <message>
        <source>The aws command gave no credentials: %1</source>
        <translation>aws 命令未返回凭证：%1</translation>
    </message>
    <message>
        <source>Log in again, as with aws sso login.</source>
        <translation>请重新登录，例如运行 aws sso login。</translation>
    </message>
    <message>
        <source>The brokers&apos; names do not say which AWS region they are in.</source>
        <translation>无法从 Broker 名称判断 AWS 区域。</translation>
    </message>
    <message>
        <source>Give it in the profile, or in AWS_REGION.</source>
        <translation>请在集群配置或 AWS_REGION 中指定。</translation>
    </message>
    <message>
        <source>It holds no certificate.</source>
        <translation>其中没有证书。</translation>
    </message>
    <message>
        <source>It holds no private key.</source>
        <translation>其中没有私钥。</translation>
    </message>
    <message>
        <source>It may be the truststore.</source>
        <translation>这可能是信任库。</translation>
    </message>
    <message>
        <source>The secret %1 is not known.</source>
        <translation>机密 %1 尚未提供。</translation>
    </message>
    <message>
        <source>Enter it under Cluster &gt; Connect or, for scripts, name an environment variable for it in the profile.</source>
        <translation>请在“集群 &gt; 连接”中输入；如用于脚本，可在集群配置中为其指定环境变量。</translation>
    </message>
    <message>
        <source>The environment variable %1 is not set.</source>
        <translation>未设置环境变量 %1。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>It is given as %1.</source>
        <translation>该文件由 %1 指定。</translation>
    </message>
    <message>
        <source>line %1: \u must be followed by four hexadecimal digits.</source>
        <translation>第 %1 行：\u 后必须跟四位十六进制数字。</translation>
    </message>
    <message>
        <source>In a Windows path, write each backslash twice.</source>
        <translation>Windows 路径中的每个反斜杠都要写两次。</translation>
    </message>
    <message>
        <source>line %1: It is not of the form name=value.</source>
        <translation>第 %1 行：不是 name=value 格式。</translation>
    </message>
    <message>
        <source>It reads like: ScramLoginModule required username=&quot;…&quot; password=&quot;…&quot;;</source>
        <translation>格式示例：ScramLoginModule required username=&quot;…&quot; password=&quot;…&quot;;</translation>
    </message>
    <message>
        <source>It does not begin with a login module and &quot;required&quot;.</source>
        <translation>未以登录模块和“required”开头。</translation>
    </message>
    <message>
        <source>Its option number %1 cannot be read; check the quotes.</source>
        <translation>无法解析第 %1 个选项，请检查引号。</translation>
    </message>
    <message>
        <source>It may name only one login module.</source>
        <translation>只能指定一个登录模块。</translation>
    </message>
    <message>
        <source>Another open cluster logs in as another Kerberos identity.</source>
        <translation>另一个已打开的集群正使用其他 Kerberos 身份登录。</translation>
    </message>
    <message>
        <source>Disconnect it, or start Lagwarden a second time.</source>
        <translation>请断开该集群，或另启动一个 Lagwarden。</translation>
    </message>
    <message>
        <source>There is no folder for Kerberos tickets: %1.</source>
        <translation>没有可存放 Kerberos 票据的文件夹：%1。</translation>
    </message>
    <message>
        <source>The system&apos;s keychain does not answer.</source>
        <translation>系统密钥环无响应。</translation>
    </message>
    <message>
        <source>The system&apos;s keychain cannot be used: %1</source>
        <translation>无法使用系统密钥环：%1</translation>
    </message>
    <message>
        <source>Its password is wrong or missing, or the file is damaged.</source>
        <translation>密码错误或缺失，或文件已损坏。</translation>
    </message>
    <message>
        <source>Its key is damaged.</source>
        <translation>其中的私钥已损坏。</translation>
    </message>
    <message>
        <source>The password of its key is wrong or missing.</source>
        <translation>私钥密码错误或缺失。</translation>
    </message>
    <message>
        <source>It is cut short or damaged.</source>
        <translation>文件不完整或已损坏。</translation>
    </message>
    <message>
        <source>JCEKS stores cannot be read.</source>
        <translation>无法读取 JCEKS 格式的库。</translation>
    </message>
    <message>
        <source>Convert it: keytool -importkeystore -deststoretype PKCS12</source>
        <translation>请转换格式：keytool -importkeystore -deststoretype PKCS12</translation>
    </message>
    <message>
        <source>It is not a PEM, PKCS12 or JKS file.</source>
        <translation>不是 PEM、PKCS12 或 JKS 文件。</translation>
    </message>
    <message>
        <source>consume rate keeps falling</source>
        <translation>消费速率持续下降</translation>
    </message>
    <message>
        <source>more arrives than is read</source>
        <translation>流入大于流出</translation>
    </message>
    <message>
        <source>its offsets cannot be read</source>
        <translation>无法读取其位移</translation>
    </message>
    <message>
        <source>backlog of one partition</source>
        <translation>单个分区的积压量</translation>
    </message>
    <message>
        <source>more than can be drained in time</source>
        <translation>积压无法按时清空</translation>
    </message>
    <message>
        <source>backlog</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>age of the oldest unread record</source>
        <translation>最早未读消息的延迟</translation>
    </message>
    <message>
        <source>delay is past the SLA</source>
        <translation>延迟超出 SLA</translation>
    </message>
    <message>
        <source>offsets were lost or skipped</source>
        <translation>位移已丢失或被跳过</translation>
    </message>
    <message>
        <source>no contact with the cluster</source>
        <translation>与集群失联</translation>
    </message>
    <message>
        <source>Shelved until %1</source>
        <translation>搁置至 %1</translation>
    </message>
    <message>
        <source>Acknowledged by %1</source>
        <translation>%1 已确认</translation>
    </message>
    <message>
        <source>Escalated</source>
        <translation>已升级上报</translation>
    </message>
    <message>
        <source>Unacknowledged</source>
        <translation>未确认</translation>
    </message>
    <message>
        <source>The whole cluster</source>
        <translation>整个集群</translation>
    </message>
    <message>
        <source>%1 alarm: %2.</source>
        <translation>%1级告警：%2。</translation>
    </message>
    <message>
        <source>Alarm rose to %1: %2.</source>
        <translation>告警升至%1级：%2。</translation>
    </message>
    <message>
        <source>Alarm eased to %1: %2.</source>
        <translation>告警降至%1级：%2。</translation>
    </message>
    <message>
        <source>Alarm cleared after %1.</source>
        <translation>告警已解除，持续了 %1。</translation>
    </message>
    <message>
        <source>Alarm muted after %1.</source>
        <translation>告警持续 %1 后被静音。</translation>
    </message>
    <message>
        <source>Alarm ended after %1: the group is no longer listed.</source>
        <translation>告警持续 %1 后终止：该消费组已不在列表中。</translation>
    </message>
    <message>
        <source>Alarm acknowledged.</source>
        <translation>告警已确认。</translation>
    </message>
    <message>
        <source>Alarm shelved until %1.</source>
        <translation>告警已搁置至 %1。</translation>
    </message>
    <message>
        <source>%1 alarm is off the shelf: %2.</source>
        <translation>%1级告警已不再屏蔽：%2。</translation>
    </message>
    <message>
        <source>Alarms are off the shelf.</source>
        <translation>告警已不再屏蔽。</translation>
    </message>
    <message>
        <source>%1 alarm escalated, as nobody has acknowledged it: %2.</source>
        <translation>%1级告警无人确认，已升级上报：%2。</translation>
    </message>
    <message>
        <source>Drill: %1</source>
        <translation>演练：%1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>. </source>
        <translation>。</translation>
    </message>
    <message>
        <source>Runbook: %1</source>
        <translation>运维手册：%1</translation>
    </message>
    <message>
        <source>%1 alarms changed: %2 raised or worse, %3 cleared or acknowledged.</source>
        <translation>%1 个告警有变化：%2 个触发或恶化，%3 个已解除或已确认。</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 个。</translation>
    </message>
    <message>
        <source>Every alarm of an earlier summary has cleared.</source>
        <translation>此前一条汇总中的告警已全部解除。</translation>
    </message>
    <message>
        <source>A test from Lagwarden. No alarm was raised.</source>
        <translation>这是 Lagwarden 的测试消息，并未触发告警。</translation>
    </message>
    <message>
        <source>Oldest unread</source>
        <translation>最早未读</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>积压量</translation>
    </message>
    <message>
        <source>Worst partition</source>
        <translation>最差分区</translation>
    </message>
    <message>
        <source>Consume rate falls for</source>
        <translation>消费速率持续下降</translation>
    </message>
    <message>
        <source>More in than out for</source>
        <translation>流入持续大于流出</translation>
    </message>
    <message>
        <source>Cannot be drained within</source>
        <translation>无法清空的时限</translation>
    </message>
    <message>
        <source>SLA, if the runbook has none</source>
        <translation>SLA（运维手册未设时）</translation>
    </message>
    <message>
        <source>Records expire within</source>
        <translation>距消息过期不足</translation>
    </message>
    <message>
        <source>After a loss or jump, for</source>
        <translation>丢失或跳变后持续告警</translation>
    </message>
    <message>
        <source>Hold time</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>Clear below</source>
        <translation>低于此值解除</translation>
    </message>
    <message>
        <source>Escalate after</source>
        <translation>多久后上报</translation>
    </message>
    <message>
        <source>No contact for</source>
        <translation>失联时长</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be above &quot;%2&quot;, or off.</source>
        <translation>“%1”必须大于“%2”，或设为 off。</translation>
    </message>
    <message>
        <source>contact_after is for whole clusters: set it in the defaults.</source>
        <translation>contact_after 针对整个集群：请在默认规则中设置。</translation>
    </message>
    <message>
        <source>A level is notice, warning, critical or emergency.</source>
        <translation>级别须为 notice、warning、critical 或 emergency。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>解除</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>严重</translation>
    </message>
    <message>
        <source>Emergency</source>
        <translation>紧急</translation>
    </message>
    <message>
        <source>Give a share of the threshold, from 1% to 100%.</source>
        <translation>请填写阈值的百分比，范围为 1% 至 100%。</translation>
    </message>
    <message>
        <source>There may be at most %1 patterns.</source>
        <translation>最多只能有 %1 个匹配模式。</translation>
    </message>
    <message>
        <source>A rule needs a pattern of up to 1,000 characters.</source>
        <translation>规则必须有匹配模式，且不超过 1,000 个字符。</translation>
    </message>
    <message>
        <source>For example: billing-*</source>
        <translation>例如：billing-*</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>默认规则</translation>
    </message>
    <message>
        <source>Alarms go on, but will not survive a restart. %1</source>
        <translation>告警照常工作，但重启后不会保留。%1</translation>
    </message>
    <message>
        <source>Alarms use the last rules that were valid, or else the built-in ones. %1</source>
        <translation>告警将按上一份有效规则或内置规则触发。%1</translation>
    </message>
    <message>
        <source>No webhook is in force. %1</source>
        <translation>没有生效中的 Webhook。%1</translation>
    </message>
    <message>
        <source>The earlier webhooks stay in force. %1</source>
        <translation>原有的 Webhook 仍然生效。%1</translation>
    </message>
    <message>
        <source>Webhook &quot;%1&quot; cannot be used.</source>
        <translation>Webhook“%1”不可用。</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;.</source>
        <translation>没有名为“%1”的设置项。</translation>
    </message>
    <message>
        <source>The settings are %1. A rule for some groups begins with the line [[group]], and has a pattern.</source>
        <translation>可用设置项：%1。针对部分消费组的规则须以 [[group]] 行开头，并设置 pattern。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is set twice.</source>
        <translation>“%1”设置了两次。</translation>
    </message>
    <message>
        <source>The folder of %1 is missing.</source>
        <translation>%1 所在的文件夹不存在。</translation>
    </message>
    <message>
        <source>Its address is not a web address.</source>
        <translation>其地址不是有效的网址。</translation>
    </message>
    <message>
        <source>It begins with https:// or http://.</source>
        <translation>地址须以 https:// 或 http:// 开头。</translation>
    </message>
    <message>
        <source>A header is one line of ASCII, of the form Name: value.</source>
        <translation>请求头须为一行 ASCII 文本，格式为 Name: value。</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;.</source>
        <translation>没有名为“%1”的字段。</translation>
    </message>
    <message>
        <source>The fields are %1.</source>
        <translation>可用字段：%1。</translation>
    </message>
    <message>
        <source>Its body is not JSON: %1.</source>
        <translation>其请求体不是 JSON：%1。</translation>
    </message>
    <message>
        <source>Put text fields inside quotes, as in {&quot;text&quot;: &quot;{{text}}&quot;}.</source>
        <translation>文本字段须放在引号内，如 {&quot;text&quot;: &quot;{{text}}&quot;}。</translation>
    </message>
    <message>
        <source>There may be at most %1 webhooks.</source>
        <translation>最多只能有 %1 个 Webhook。</translation>
    </message>
    <message>
        <source>Each webhook needs a name of its own.</source>
        <translation>每个 Webhook 都须有唯一的名称。</translation>
    </message>
    <message>
        <source>Webhook &quot;%1&quot;: %2</source>
        <translation>Webhook“%1”：%2</translation>
    </message>
    <message>
        <source>Begin each webhook with the line [[webhook]].</source>
        <translation>每个 Webhook 须以 [[webhook]] 行开头。</translation>
    </message>
    <message>
        <source>The server answered HTTP %1.</source>
        <translation>服务器返回 HTTP %1。</translation>
    </message>
    <message>
        <source>Redirects are not followed: give the final address.</source>
        <translation>不会跟随重定向：请填写最终地址。</translation>
    </message>
    <message>
        <source>Data lost</source>
        <translation>数据丢失</translation>
    </message>
    <message>
        <source>Record the range, and check auto.offset.reset before any restart.</source>
        <translation>记下丢失范围；重启前务必先检查 auto.offset.reset。</translation>
    </message>
    <message>
        <source>Offset jump</source>
        <translation>位移跳变</translation>
    </message>
    <message>
        <source>Record the range and plan how to make up for it. The low lag is not a recovery.</source>
        <translation>记下跳过的范围，并制定补数方案。积压变低并不代表已恢复。</translation>
    </message>
    <message>
        <source>Out of range</source>
        <translation>位移越界</translation>
    </message>
    <message>
        <source>Find out whether the topic was recreated or truncated.</source>
        <translation>查明主题是否被重建或截断。</translation>
    </message>
    <message>
        <source>Broker trouble</source>
        <translation>Broker 异常</translation>
    </message>
    <message>
        <source>Fix the broker first. More consumers will not help.</source>
        <translation>先修复 Broker。增加消费者无效。</translation>
    </message>
    <message>
        <source>Rebalance storm</source>
        <translation>再均衡风暴</translation>
    </message>
    <message>
        <source>Lower max.poll.records, set stable instance ids, or use a cooperative assignor. Do not start many consumers at once.</source>
        <translation>调低 max.poll.records、设置固定的实例 ID，或改用协作式分配策略。不要同时启动大量消费者。</translation>
    </message>
    <message>
        <source>No consumers</source>
        <translation>无消费者</translation>
    </message>
    <message>
        <source>Restart the consumers, and check the last deploy.</source>
        <translation>重启消费者，并检查最近一次发布。</translation>
    </message>
    <message>
        <source>Commits stopped</source>
        <translation>提交停止</translation>
    </message>
    <message>
        <source>Check the job and its checkpoints. It may still be reading, so do not restart it on this alone.</source>
        <translation>检查作业及其检查点。它可能仍在消费，不要仅凭这一点就重启。</translation>
    </message>
    <message>
        <source>Open transaction</source>
        <translation>事务未结束</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>停滞</translation>
    </message>
    <message>
        <source>Check the database, cache and remote calls behind the consumers. More consumers will not help.</source>
        <translation>检查消费者依赖的数据库、缓存和远程调用。增加消费者无效。</translation>
    </message>
    <message>
        <source>Stuck partition</source>
        <translation>分区卡住</translation>
    </message>
    <message>
        <source>Look at the records from the commit on. Quarantine and skip a bad one, unless order matters.</source>
        <translation>查看从已提交位移开始的消息。若不要求顺序，可隔离并跳过有问题的消息。</translation>
    </message>
    <message>
        <source>Hot partition</source>
        <translation>热点分区</translation>
    </message>
    <message>
        <source>Look at the keys, and shard the hot one. More consumers will not help.</source>
        <translation>查看键的分布，打散热点键。增加消费者无效。</translation>
    </message>
    <message>
        <source>Slow member</source>
        <translation>成员过慢</translation>
    </message>
    <message>
        <source>Restart it, or move it to another host.</source>
        <translation>重启该成员，或将其迁到其他主机。</translation>
    </message>
    <message>
        <source>Slowdown</source>
        <translation>消费变慢</translation>
    </message>
    <message>
        <source>Check recent deploys and the systems that the consumers call. Roll back if a deploy did it. Do not add consumers while one of those systems is slow.</source>
        <translation>检查近期发布和下游，并回滚。下游异常时不要扩容。</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>激增</translation>
    </message>
    <message>
        <source>Throttle non-core producers, or add consumers if there is room downstream.</source>
        <translation>对非核心生产者限流；若下游有余量，也可增加消费者。</translation>
    </message>
    <message>
        <source>Partition limit</source>
        <translation>分区数受限</translation>
    </message>
    <message>
        <source>Speed up each consumer, and add partitions for later. More consumers would sit idle.</source>
        <translation>提高单个消费者的速度，并增加分区以备后用。再加消费者只会闲置。</translation>
    </message>
    <message>
        <source>Falling behind</source>
        <translation>持续落后</translation>
    </message>
    <message>
        <source>Batch the consumers&apos; work, add consumers, or throttle producers.</source>
        <translation>让消费者批量处理、增加消费者，或对生产者限流。</translation>
    </message>
    <message>
        <source>Retention risk</source>
        <translation>保留期风险</translation>
    </message>
    <message>
        <source>Check the brokers&apos; disks, then extend the topic&apos;s retention.</source>
        <translation>先检查 Broker 磁盘，再延长主题的保留期。</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>恢复中</translation>
    </message>
    <message>
        <source>Watch the load downstream.</source>
        <translation>留意下游负载。</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>测量中</translation>
    </message>
    <message>
        <source>Wait for more commits.</source>
        <translation>等待更多提交。</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Beyond</source>
        <translation>越界</translation>
    </message>
    <message>
        <source>Broker</source>
        <translation>Broker</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>卡住</translation>
    </message>
    <message>
        <source>Hot</source>
        <translation>热点</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Ages are estimates.</source>
        <translation>延迟为估算值。</translation>
    </message>
    <message>
        <source>Exact ages and records need Read on topic %1.</source>
        <translation>获取准确延迟和查看消息需要主题 %1 的 Read 权限。</translation>
    </message>
    <message>
        <source>The retention cannot be read.</source>
        <translation>无法读取保留期。</translation>
    </message>
    <message>
        <source>An exact time to data loss needs DescribeConfigs on topic %1.</source>
        <translation>准确计算距数据丢失的时间需要主题 %1 的 DescribeConfigs 权限。</translation>
    </message>
    <message>
        <source>No access to group &quot;%1&quot;.</source>
        <translation>无权访问消费组“%1”。</translation>
    </message>
    <message>
        <source>Ask for Describe permission on it.</source>
        <translation>请申请该消费组的 Describe 权限。</translation>
    </message>
    <message>
        <source>The cluster has no consumer group &quot;%1&quot;.</source>
        <translation>集群中没有消费组“%1”。</translation>
    </message>
    <message>
        <source>Names are case-sensitive. A group appears once it joins or commits, and goes when its offsets expire.</source>
        <translation>名称区分大小写。消费组在有成员加入或提交后出现，在位移过期后消失。</translation>
    </message>
    <message>
        <source>Group &quot;%1&quot; is of an unsupported type.</source>
        <translation>不支持消费组“%1”的类型。</translation>
    </message>
    <message>
        <source>The coordinator of group &quot;%1&quot; does not answer.</source>
        <translation>消费组“%1”的协调器无响应。</translation>
    </message>
    <message>
        <source>Its lag is unknown until a broker answers for it.</source>
        <translation>在有 Broker 为其响应之前，积压未知。</translation>
    </message>
    <message>
        <source>The totals leave out what cannot be read.</source>
        <translation>合计不含无法读取的部分。</translation>
    </message>
    <message>
        <source>Records but no commit on newly added %1.</source>
        <translation>新增分区 %1 已有消息，但尚无提交。</translation>
    </message>
    <message>
        <source>A consumer that starts at the latest offset will skip them.</source>
        <translation>从最新位移开始消费的消费者会跳过这些消息。</translation>
    </message>
    <message>
        <source>No leader for %1.</source>
        <translation>%1 没有 Leader。</translation>
    </message>
    <message>
        <source>No answer for %1.</source>
        <translation>%1 无响应。</translation>
    </message>
    <message>
        <source>No access to %1.</source>
        <translation>无权访问 %1。</translation>
    </message>
    <message>
        <source>Ask for Describe permission on the topic.</source>
        <translation>请申请该主题的 Describe 权限。</translation>
    </message>
    <message>
        <source>The cluster no longer has %1.</source>
        <translation>集群中已不存在 %1。</translation>
    </message>
    <message>
        <source>No commit on %1.</source>
        <translation>%1 没有提交。</translation>
    </message>
    <message>
        <source>Up to %1 records that are not in the total may be unread.</source>
        <translation>最多可能还有 %1 条消息未读，未计入合计。</translation>
    </message>
    <message>
        <source>No commit of this group can be seen.</source>
        <translation>看不到此消费组的任何提交。</translation>
    </message>
    <message>
        <source>The group has no commits, or Kafka hides them because you lack Describe on its topics.</source>
        <translation>可能确实没有提交，也可能缺少其主题的 Describe 权限：此时 Kafka 会隐藏这些提交。</translation>
    </message>
    <message>
        <source>Topic %1 is compacted.</source>
        <translation>主题 %1 启用了日志压实（compact）。</translation>
    </message>
    <message>
        <source>Its backlog counts offsets, so records left and time to drain are upper bounds.</source>
        <translation>其积压按位移计数，因此剩余消息数和清空时间均为上限。</translation>
    </message>
    <message>
        <source>No member reads topic %1 any more.</source>
        <translation>已没有成员消费主题 %1。</translation>
    </message>
    <message>
        <source>broker %1 (%2)</source>
        <translation>Broker %1（%2）</translation>
    </message>
    <message>
        <source>No answer from %1.</source>
        <translation>%1 无响应。</translation>
    </message>
    <message>
        <source>Its groups and partitions are unknown or missing. All the others are live.</source>
        <translation>其上的消费组和分区状态未知或未列出；其余仍为实时数据。</translation>
    </message>
    <message>
        <source>Give its profile a filter, or look a group up by name.</source>
        <translation>请在集群配置中设置过滤条件，或按名称查找消费组。</translation>
    </message>
    <message>
        <source>A broker could not list its groups.</source>
        <translation>有 Broker 未能列出其消费组。</translation>
    </message>
    <message>
        <source>Some may be missing until it has finished loading them.</source>
        <translation>在其加载完成前，部分消费组可能缺失。</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>增长中</translation>
    </message>
    <message>
        <source>No members</source>
        <translation>无成员</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>落后</translation>
    </message>
    <message>
        <source>Draining</source>
        <translation>清空中</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Partly known</source>
        <translation>部分已知</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>无权限</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translation>不支持</translation>
    </message>
    <message>
        <source>No commits</source>
        <translation>无提交</translation>
    </message>
    <message>
        <source>Keeping up</source>
        <translation>跟得上</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>measuring</source>
        <translation>测量中</translation>
    </message>
    <message>
        <source>Topic left</source>
        <translation>已退订主题</translation>
    </message>
    <message>
        <source>Caught up</source>
        <translation>已追平</translation>
    </message>
    <message>
        <source>Lagging</source>
        <translation>有积压</translation>
    </message>
    <message>
        <source>New, no commit</source>
        <translation>新增，无提交</translation>
    </message>
    <message>
        <source>No commit</source>
        <translation>无提交</translation>
    </message>
    <message>
        <source>Markers only</source>
        <translation>仅事务标记</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>过期被删</translation>
    </message>
    <message>
        <source>No leader</source>
        <translation>无 Leader</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>Active, no members</source>
        <translation>活跃，无成员</translation>
    </message>
    <message>
        <source>P%1</source>
        <translation>P%1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1 old</source>
        <translation>%1前</translation>
    </message>
    <message>
        <source>estimate; record not read</source>
        <translation>估算；未读取消息</translation>
    </message>
    <message>
        <source>record not read</source>
        <translation>未读取消息</translation>
    </message>
    <message>
        <source>estimate; no timestamp</source>
        <translation>估算；无时间戳</translation>
    </message>
    <message>
        <source>record has no timestamp</source>
        <translation>消息无时间戳</translation>
    </message>
    <message>
        <source>estimate; wrong timestamp</source>
        <translation>估算；时间戳有误</translation>
    </message>
    <message>
        <source>timestamp is wrong</source>
        <translation>时间戳有误</translation>
    </message>
    <message>
        <source>held by a transaction</source>
        <translation>被事务阻塞</translation>
    </message>
    <message>
        <source>not draining</source>
        <translation>无法清空</translation>
    </message>
    <message>
        <source>caught up</source>
        <translation>已追平</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>now</source>
        <comment>at any moment</comment>
        <translation>随时</translation>
    </message>
    <message>
        <source>never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>none ahead</source>
        <translation>预计不会</translation>
    </message>
    <message>
        <source>%1%2/s</source>
        <translation>%1%2/s</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean two numbers.</source>
        <translation>“%1”有歧义，可理解为两个不同的数。</translation>
    </message>
    <message>
        <source>Use a point for decimals and commas for thousands: 3.6 or 3,600.</source>
        <translation>小数用点，千位分隔用逗号：3.6 或 3,600。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is negative.</source>
        <translation>“%1”是负数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>Write it like 3600, 3,600,000 or 3.6M.</source>
        <translation>格式示例：3600、3,600,000 或 3.6M。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is more than 1,000 T.</source>
        <translation>“%1”超过了 1,000 T。</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>必须是 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size of up to 1,000 TB.</source>
        <translation>“%1”不是有效的大小（最大 1,000 TB）。</translation>
    </message>
    <message>
        <source>Write it like 20GB or 1.5GiB.</source>
        <translation>格式示例：20GB 或 1.5GiB。</translation>
    </message>
    <message>
        <source>A clock change skipped %1 in %2.</source>
        <translation>因时钟调整，%2 时区不存在 %1 这一时刻。</translation>
    </message>
    <message>
        <source>Give the time in UTC.</source>
        <translation>请使用 UTC 时间。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date and time.</source>
        <translation>“%1”不是有效的日期时间。</translation>
    </message>
    <message>
        <source>Write it like 2026-03-01 10:00, with a zone such as +01:00 or Europe/Berlin if it needs one.</source>
        <translation>请写成 2026-03-01 10:00；如有需要，再加上 +01:00 或 Europe/Berlin 这样的时区。</translation>
    </message>
    <message>
        <source>%1 is the name of several time zones.</source>
        <translation>%1 是多个时区共用的名称。</translation>
    </message>
    <message>
        <source>Put an offset such as +05:30, or a name such as America/Chicago, in its place.</source>
        <translation>请改用 +05:30 这样的时差，或 America/Chicago 这样的名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say whether the day or the month comes first.</source>
        <translation>无法判断“%1”是日在前还是月在前。</translation>
    </message>
    <message>
        <source>Write the date as %1 or %2.</source>
        <translation>请把日期写成 %1 或 %2。</translation>
    </message>
    <message>
        <source>The fraction in &quot;%1&quot; is ambiguous: Apache&apos;s tools read .5 as 5 ms.</source>
        <translation>“%1”的小数部分有歧义：Apache 的工具会把 .5 当作 5 毫秒。</translation>
    </message>
    <message>
        <source>Write three digits.</source>
        <translation>请写满三位小数。</translation>
    </message>
    <message>
        <source>A clock change makes %1 happen twice.</source>
        <translation>由于时钟调整，%1 出现了两次。</translation>
    </message>
    <message>
        <source>The first is %1, and the second is %2. Give one of those.</source>
        <translation>第一次是 %1，第二次是 %2。请给出其中之一。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration.</source>
        <translation>“%1”不是有效的时长。</translation>
    </message>
    <message>
        <source>Write it like 90s, 15m, 1h30m or 2 hours.</source>
        <translation>请写成 90s、15m、1h30m 或 2 hours。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is longer than a year.</source>
        <translation>“%1”超过了一年。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分钟</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is over %2 MB, too large to be read.</source>
        <translation>%1 超过 %2 MB，过大，无法读取。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and the free space.</source>
        <translation>请检查文件夹权限和剩余空间。</translation>
    </message>
    <message>
        <source>No answer within %1</source>
        <translation>%1内无响应</translation>
    </message>
    <message>
        <source>The language is en or zh_CN.</source>
        <translation>语言只能是 en 或 zh_CN。</translation>
    </message>
    <message numerus="yes">
        <source>add %1 partitions</source>
        <translation>
            <numerusform>增加 %1 个分区</numerusform>
        </translation>
    </message>
    <message>
        <source>run one consumer</source>
        <translation>运行 1 个消费者</translation>
    </message>
    <message>
        <source>run %1 consumers</source>
        <translation>共运行 %1 个消费者</translation>
    </message>
    <message>
        <source>make each consumer %1% faster</source>
        <translation>将每个消费者提速 %1%</translation>
    </message>
    <message>
        <source>throttle producers by %1%</source>
        <translation>通过限流将生产速率降低 %1%</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1，并%2</translation>
    </message>
    <message>
        <source>the downstream limit</source>
        <translation>下游上限</translation>
    </message>
    <message>
        <source>one partition</source>
        <translation>单个分区</translation>
    </message>
    <message>
        <source>No plan meets %1, because of %2: with half the production and consumers twice as fast it takes about %3.</source>
        <translation>受%2所限，没有方案能在 %1内清空：生产速率减半且消费者速度翻倍，仍需约 %3。</translation>
    </message>
    <message>
        <source>No plan meets %1, because of %2: even with half the production and consumers twice as fast it never clears.</source>
        <translation>受%2所限，没有方案能在 %1内清空：即使生产速率减半且消费者速度翻倍，也永远无法清空。</translation>
    </message>
    <message>
        <source>There is no backlog, and today&apos;s consumers keep up.</source>
        <translation>没有积压，现有消费者跟得上。</translation>
    </message>
    <message>
        <source>Today&apos;s consumers clear the backlog in about %1.</source>
        <translation>现有消费者约 %1可清空积压。</translation>
    </message>
    <message>
        <source>%1 to clear the backlog in about %2; more consumers will not help.</source>
        <translation>%1，约 %2可清空积压；再增加消费者无效。</translation>
    </message>
    <message>
        <source>%1 to clear the backlog in about %2.</source>
        <translation>%1，约 %2可清空积压。</translation>
    </message>
    <message>
        <source>%1 would sit idle</source>
        <translation>将有 %1 个闲置</translation>
    </message>
    <message>
        <source>They share the downstream limit</source>
        <translation>共同受限于下游上限</translation>
    </message>
    <message>
        <source>%1 alone sets the time</source>
        <translation>耗时仅取决于 %1</translation>
    </message>
    <message>
        <source>%1 shares a consumer with 1 other</source>
        <translation>%1 与另 1 个分区共用消费者</translation>
    </message>
    <message>
        <source>%1 shares a consumer with %2 others</source>
        <translation>%1 与另 %2 个分区共用消费者</translation>
    </message>
    <message>
        <source>Give --command-config only once.</source>
        <translation>--command-config 只能指定一次。</translation>
    </message>
    <message>
        <source>%1 names no broker.</source>
        <translation>%1 中未指定 Broker。</translation>
    </message>
    <message>
        <source>Give --bootstrap-server as well.</source>
        <translation>请同时指定 --bootstrap-server。</translation>
    </message>
    <message>
        <source>Choose one cluster: --bootstrap-server and/or --command-config, --profile or --drill.</source>
        <translation>请用以下方式之一指定一个集群：--bootstrap-server 和/或 --command-config；--profile；--drill。</translation>
    </message>
    <message>
        <source>Connect to these brokers: host:port,...</source>
        <translation>连接到这些 Broker：host:port,...</translation>
    </message>
    <message>
        <source>Connect as this client.properties or kcat.conf does.</source>
        <translation>按此 client.properties 或 kcat.conf 连接。</translation>
    </message>
    <message>
        <source>Connect to a saved cluster.</source>
        <translation>连接到已保存的集群。</translation>
    </message>
    <message>
        <source>Go through this bastion with your own ssh: a host, or user@host.</source>
        <translation>用你自己的 ssh 经此跳板机连接：主机名，或 user@host。</translation>
    </message>
    <message>
        <source>Watch a simulated cluster.</source>
        <translation>监控模拟集群。</translation>
    </message>
    <message>
        <source>A consumer group, even one that the cluster does not list.</source>
        <translation>消费组，也可以是集群未列出的消费组。</translation>
    </message>
    <message>
        <source>Time between polls, such as 5s.</source>
        <translation>轮询间隔，如 5s。</translation>
    </message>
    <message>
        <source>Running the command…</source>
        <translation>正在运行命令…</translation>
    </message>
    <message>
        <source>The command was not run.</source>
        <translation>命令未运行。</translation>
    </message>
    <message>
        <source>The command succeeded.</source>
        <translation>命令运行成功。</translation>
    </message>
    <message>
        <source>Logged in to %1. The steps below go through it.</source>
        <translation>已登录 %1。以下步骤都经过它。</translation>
    </message>
    <message>
        <source>They are complete, and their files can be read.</source>
        <translation>设置完整，相关文件均可读取。</translation>
    </message>
    <message>
        <source>Found %1.</source>
        <translation>已解析 %1。</translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation>已连接到 %1。</translation>
    </message>
    <message>
        <source>Not used: the listener is plaintext.</source>
        <translation>未使用：该监听器为明文。</translation>
    </message>
    <message>
        <source>Encrypted, but the broker is not fully checked.</source>
        <translation>已加密，但未完整校验 Broker。</translation>
    </message>
    <message>
        <source>The broker&apos;s certificate is trusted, in date and for this host.</source>
        <translation>Broker 的证书受信任、在有效期内，且与此主机匹配。</translation>
    </message>
    <message>
        <source>No SASL login is asked for.</source>
        <translation>未要求 SASL 认证。</translation>
    </message>
    <message>
        <source>Logged in by %1.</source>
        <translation>已通过 %1 认证。</translation>
    </message>
    <message>
        <source>%1 is a plaintext listener, but TLS is on.</source>
        <translation>%1 是明文监听器，但已启用 TLS。</translation>
    </message>
    <message>
        <source>Use the port of the TLS listener, or turn TLS off.</source>
        <translation>请使用 TLS 监听器的端口，或关闭 TLS。</translation>
    </message>
    <message>
        <source>%1 is a TLS listener, but TLS is off.</source>
        <translation>%1 是 TLS 监听器，但未启用 TLS。</translation>
    </message>
    <message>
        <source>Turn TLS on: security.protocol SSL or SASL_SSL.</source>
        <translation>请启用 TLS：将 security.protocol 设为 SSL 或 SASL_SSL。</translation>
    </message>
    <message>
        <source>%1 is Kafka, but answers nothing without a login.</source>
        <translation>%1 是 Kafka，但未经认证不响应任何请求。</translation>
    </message>
    <message>
        <source>Give a login: security.protocol SASL_PLAINTEXT. A KRaft controller&apos;s port does the same.</source>
        <translation>请配置认证：将 security.protocol 设为 SASL_PLAINTEXT。KRaft 控制器的端口也有同样的表现。</translation>
    </message>
    <message>
        <source>What answers at %1 is not Kafka.</source>
        <translation>%1 上响应的服务不是 Kafka。</translation>
    </message>
    <message>
        <source>Check the port.</source>
        <translation>请检查端口。</translation>
    </message>
    <message>
        <source>An address that the cluster advertises cannot be reached. %1</source>
        <translation>无法访问集群公布的某个地址。%1</translation>
    </message>
    <message>
        <source>The broker may be down. If it is behind a bastion, name that. Otherwise check advertised.listeners.</source>
        <translation>该 Broker 可能已宕机。如果它在跳板机之后，请填写跳板机；否则请检查 advertised.listeners。</translation>
    </message>
    <message>
        <source>Broker %1 at %2</source>
        <translation>Broker %1（%2）</translation>
    </message>
    <message>
        <source>%1 takes a connection, but does not answer.</source>
        <translation>%1 接受连接，但无响应。</translation>
    </message>
    <message>
        <source>%1 belongs to another cluster.</source>
        <translation>%1 属于另一个集群。</translation>
    </message>
    <message>
        <source>Check the address map, and advertised.listeners.</source>
        <translation>请检查地址映射和 advertised.listeners。</translation>
    </message>
    <message>
        <source>%1 is mapped to %2, as another broker is.</source>
        <translation>%1 映射到 %2，与另一个 Broker 重复。</translation>
    </message>
    <message>
        <source>Each broker needs a tunnel of its own.</source>
        <translation>每个 Broker 都需要单独的隧道。</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 有响应。</translation>
    </message>
    <message>
        <source>%1 answers by way of %2.</source>
        <translation>%1 经由 %2 响应。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>look-up</comment>
        <translation>域名解析</translation>
    </message>
    <message>
        <source>TCP</source>
        <translation>TCP</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>认证</translation>
    </message>
    <message>
        <source>Rights</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>There is no fresh data to show that it is over.</source>
        <translation>没有最新数据能表明故障已结束。</translation>
    </message>
    <message>
        <source>Not healthy yet: %1.</source>
        <translation>尚未恢复正常：%1。</translation>
    </message>
    <message>
        <source>%1 (by way of %2)</source>
        <translation>%1（经由 %2）</translation>
    </message>
    <message>
        <source>The host of %1 is not known.</source>
        <translation>无法解析 %1 的主机名。</translation>
    </message>
    <message>
        <source>Check the spelling, and that your VPN is up.</source>
        <translation>请检查拼写，并确认 VPN 已连接。</translation>
    </message>
    <message>
        <source>Nothing listens at %1.</source>
        <translation>%1 上没有服务在监听。</translation>
    </message>
    <message>
        <source>Check the port, and that Kafka is running.</source>
        <translation>请检查端口，并确认 Kafka 正在运行。</translation>
    </message>
    <message>
        <source>Check that the tunnel is up.</source>
        <translation>请确认隧道已建立。</translation>
    </message>
    <message>
        <source>No connection to %1: %2.</source>
        <translation>无法连接到 %1：%2。</translation>
    </message>
    <message>
        <source>Check your VPN, and any firewall or security group.</source>
        <translation>请检查 VPN、防火墙和安全组。</translation>
    </message>
    <message>
        <source>No advice: there is no fresh data on this group.</source>
        <translation>暂无建议：没有此消费组的最新数据。</translation>
    </message>
    <message>
        <source>The commits of %1 can be read. Kafka hides groups and topics that you may not describe.</source>
        <translation>可读取 %1的提交。Kafka 会隐藏无 Describe 权限的消费组和主题。</translation>
    </message>
    <message>
        <source>%1 groups</source>
        <translation>%1 个消费组</translation>
    </message>
    <message>
        <source>No consumer group can be read.</source>
        <translation>读取不到任何消费组。</translation>
    </message>
    <message>
        <source>There may be none, or your filters hide them, or you lack Describe on them.</source>
        <translation>可能没有消费组、已被过滤条件隐藏，或缺少其 Describe 权限。</translation>
    </message>
    <message>
        <source>You may not describe group %1.</source>
        <translation>没有消费组 %1 的 Describe 权限。</translation>
    </message>
    <message>
        <source>Lag needs Describe on the group.</source>
        <translation>查看积压需要消费组的 Describe 权限。</translation>
    </message>
    <message>
        <source>You may not describe topic %1.</source>
        <translation>没有主题 %1 的 Describe 权限。</translation>
    </message>
    <message>
        <source>Lag needs Describe on each topic of a group.</source>
        <translation>查看积压需要消费组所消费的每个主题的 Describe 权限。</translation>
    </message>
    <message>
        <source>No commit of %1 can be seen.</source>
        <translation>看不到 %1 的任何提交。</translation>
    </message>
    <message>
        <source>There are none, or you lack Describe on the topics.</source>
        <translation>可能没有提交，或缺少主题的 Describe 权限。</translation>
    </message>
    <message>
        <source>You may not read topic %1.</source>
        <translation>无权读取主题 %1。</translation>
    </message>
    <message>
        <source>Exact ages, records and resets need Read on the topic.</source>
        <translation>获取精确延迟、查看消息和重置都需要主题的 Read 权限。</translation>
    </message>
    <message>
        <source>You may not read the retention of topic %1.</source>
        <translation>无权读取主题 %1 的保留期。</translation>
    </message>
    <message>
        <source>An exact time to data loss needs DescribeConfigs on the topic.</source>
        <translation>精确计算距数据丢失的时间需要主题的 DescribeConfigs 权限。</translation>
    </message>
    <message>
        <source>You may not reset group %1.</source>
        <translation>无权重置消费组 %1。</translation>
    </message>
    <message>
        <source>A reset needs Read on the group.</source>
        <translation>重置需要消费组的 Read 权限。</translation>
    </message>
    <message>
        <source>The rights for records and resets were checked on the first %1 groups.</source>
        <translation>读取消息和重置的权限仅检查了前 %1 个消费组。</translation>
    </message>
    <message>
        <source>Auto-scaling of %1 is over: %2</source>
        <translation>%1 的自动扩缩容已结束：%2</translation>
    </message>
    <message>
        <source>The consumers stay as they are.</source>
        <translation>消费者保持现状。</translation>
    </message>
    <message>
        <source>Auto-scaling is over</source>
        <translation>自动扩缩容已结束</translation>
    </message>
    <message>
        <source>Auto-scaling %1 until %2</source>
        <translation>正在自动扩缩 %1，直至 %2</translation>
    </message>
    <message>
        <source>It is on %1.</source>
        <translation>位于集群 %1。</translation>
    </message>
    <message>
        <source>It runs in another Lagwarden on this computer.</source>
        <translation>正在本机的另一个 Lagwarden 中运行。</translation>
    </message>
    <message>
        <source>%1 offsets %2–%3</source>
        <translation>%1 位移 %2–%3</translation>
    </message>
    <message>
        <source>%1; last at %2.</source>
        <translation>%1；最近一次在 %2。</translation>
    </message>
    <message numerus="yes">
        <source>Data lost: %1 offsets were deleted unread</source>
        <translation>
            <numerusform>数据丢失：%1 个位移未经消费即被删除</numerusform>
        </translation>
    </message>
    <message>
        <source>On a transactional topic, one offset may be a marker rather than a record.</source>
        <translation>在事务主题上，单个位移可能是事务标记而非消息。</translation>
    </message>
    <message numerus="yes">
        <source>Offset jump: %1 offsets were passed over</source>
        <translation>
            <numerusform>位移跳变：%1 个位移被跳过</numerusform>
        </translation>
    </message>
    <message>
        <source>The commit leapt further than the group could have read.</source>
        <translation>已提交位移的前进幅度超出了消费组可能消费的量。</translation>
    </message>
    <message>
        <source>The commit lies beyond the end of %1</source>
        <translation>已提交位移超出了 %1 的日志末端</translation>
    </message>
    <message>
        <source>%1 is committed at %2 and ends at %3.</source>
        <translation>%1 的已提交位移为 %2，日志末端为 %3。</translation>
    </message>
    <message>
        <source>Those on %1 were found gone at %2. A consumer that starts now goes by its auto.offset.reset, and by default skips all that is unread.</source>
        <translation>%1 上的位移在 %2 被发现已消失。此时启动的消费者会按 auto.offset.reset 处理，默认跳过所有未读消息。</translation>
    </message>
    <message>
        <source>Unread records are close to their retention</source>
        <translation>未读消息已接近保留上限</translation>
    </message>
    <message>
        <source>Unread records can be deleted at any moment</source>
        <translation>未读消息随时可能被删除</translation>
    </message>
    <message>
        <source>Data loss in %1 at this rate</source>
        <translation>照此趋势，%1后将丢失数据</translation>
    </message>
    <message>
        <source>The backlog of %1 fills %2% of its size retention.</source>
        <translation>%1 的积压已占其保留大小上限的 %2%。</translation>
    </message>
    <message>
        <source>The oldest unread record of %1 has used %2% of its retention.</source>
        <translation>%1 最早的未读消息已用掉保留期的 %2%。</translation>
    </message>
    <message>
        <source>The retention is an estimate from what the log still holds, and may be shorter.</source>
        <translation>保留期是根据日志现存内容估算的，实际可能更短。</translation>
    </message>
    <message>
        <source>Recovering: caught up in about %1</source>
        <translation>恢复中：约 %1后追平</translation>
    </message>
    <message>
        <source>The backlog of %1 is falling everywhere: %2/s are read and %3/s arrive.</source>
        <translation>积压 %1，各处均在下降：流出 %2/s，流入 %3/s。</translation>
    </message>
    <message>
        <source>A trend needs a few commits.</source>
        <translation>需要几次提交才能判断趋势。</translation>
    </message>
    <message>
        <source>No partition has a backlog that can be read.</source>
        <translation>所有分区的积压都无法读取。</translation>
    </message>
    <message>
        <source>It has no members and no commit has been seen. A Flink or Spark job commits only at checkpoints, which can be minutes apart.</source>
        <translation>该消费组没有成员，也未观察到提交。Flink 或 Spark 作业只在检查点提交，间隔可能长达数分钟。</translation>
    </message>
    <message>
        <source>It commits about every %1, and a trend needs two commits.</source>
        <translation>约每 %1提交一次，判断趋势需要两次提交。</translation>
    </message>
    <message>
        <source>Keeping up, as far as is known</source>
        <translation>就已知部分而言，跟得上</translation>
    </message>
    <message>
        <source>The backlog is known for %1 partitions.</source>
        <translation>已知积压的分区：%1。</translation>
    </message>
    <message>
        <source>Nothing is left to read.</source>
        <translation>没有待消费的消息。</translation>
    </message>
    <message>
        <source>The lag is too small to matter.</source>
        <translation>积压很小，可以忽略。</translation>
    </message>
    <message>
        <source>It commits about every %1, and little is left at each commit.</source>
        <translation>约每 %1提交一次，每次提交时所剩无几。</translation>
    </message>
    <message>
        <source>It reads records about as fast as they arrive.</source>
        <translation>消费速度与流入速度基本持平。</translation>
    </message>
    <message>
        <source>%1/s arrive and %2/s are read.</source>
        <translation>流入 %1/s，流出 %2/s。</translation>
    </message>
    <message>
        <source>%1 is hot: it gets far more than its share</source>
        <translation>%1 是热点分区：流入远超应有份额</translation>
    </message>
    <message>
        <source>%1 are hot: they get far more than their share</source>
        <translation>%1 是热点分区：流入均远超应有份额</translation>
    </message>
    <message>
        <source>%1 gets %2/s where a typical partition gets %3/s, and its reader cannot keep up.</source>
        <translation>%1 流入 %2/s，而一般分区为 %3/s，其消费者跟不上。</translation>
    </message>
    <message>
        <source>%1 is far slower than the other members</source>
        <translation>%1 远慢于其他成员</translation>
    </message>
    <message>
        <source>%1 are far slower than the other members</source>
        <translation>%1 均远慢于其他成员</translation>
    </message>
    <message>
        <source>%1/s are read under backlog, on %2, where another member reads %3/s.</source>
        <translation>%2 上的成员在有积压时仅消费 %1/s，而另一成员可达 %3/s。</translation>
    </message>
    <message>
        <source>The consumers have slowed down</source>
        <translation>消费者变慢了</translation>
    </message>
    <message>
        <source>Each reads %1/s under backlog, down from at least %2/s.</source>
        <translation>有积压时每个消费者消费 %1/s，此前至少为 %2/s。</translation>
    </message>
    <message>
        <source>Each partition is read at %1/s under backlog, down from at least %2/s.</source>
        <translation>有积压时每个分区的消费速率为 %1/s，此前至少为 %2/s。</translation>
    </message>
    <message>
        <source>Producer surge: the consumers cannot keep up</source>
        <translation>生产流量激增：消费者跟不上</translation>
    </message>
    <message>
        <source>%1 gets %2/s, up from %3/s before %4; the group reads %5/s.</source>
        <translation>%1 的写入速率为 %2/s，%4 之前为 %3/s；消费组的读取速率为 %5/s。</translation>
    </message>
    <message>
        <source>The earlier rate is imported from Prometheus.</source>
        <translation>此前的速率导入自 Prometheus。</translation>
    </message>
    <message>
        <source>Its earlier speed was not seen, so it may also have slowed down.</source>
        <translation>未观察到此前的消费速度，不能排除消费变慢。</translation>
    </message>
    <message>
        <source>Falling behind, with a consumer on every partition</source>
        <translation>每个分区都已有一个消费者，仍持续落后</translation>
    </message>
    <message>
        <source>Members: %1. Partitions: %2.</source>
        <translation>成员数：%1。分区数：%2。</translation>
    </message>
    <message>
        <source>Falling behind by %1 a minute</source>
        <translation>持续落后，积压每分钟增加 %1</translation>
    </message>
    <message>
        <source>Behind, and not gaining</source>
        <translation>已落后，且差距未缩小</translation>
    </message>
    <message>
        <source>The shortfall is on %1.</source>
        <translation>跟不上的分区是 %1。</translation>
    </message>
    <message>
        <source>There is no history, so the cause may be a surge or a slowdown.</source>
        <translation>没有历史记录，流量激增和消费变慢都不能排除。</translation>
    </message>
    <message>
        <source>Broker trouble: %1 cannot be read</source>
        <translation>Broker 异常：无法读取 %1</translation>
    </message>
    <message>
        <source>No broker leads them, so nothing is written or read there.</source>
        <translation>这些分区没有 Leader，无法写入或读取。</translation>
    </message>
    <message>
        <source>Their leader, broker %1, does not answer.</source>
        <translation>其 Leader（Broker %1）无响应。</translation>
    </message>
    <message>
        <source>Broker trouble: the lag sits on broker %1</source>
        <translation>Broker 异常：积压集中在 Broker %1</translation>
    </message>
    <message>
        <source>Broker trouble: the lag sits on under-replicated partitions</source>
        <translation>Broker 异常：积压集中在副本同步不足的分区</translation>
    </message>
    <message>
        <source>It leads %1, which fall behind while the rest keep up.</source>
        <translation>它是 %1 的 Leader，这些分区持续落后，而其余分区跟得上。</translation>
    </message>
    <message>
        <source>Replicas are out of sync on %1.</source>
        <translation>%1 的副本不同步。</translation>
    </message>
    <message>
        <source>Rebalance storm: the group does not settle</source>
        <translation>再均衡风暴：消费组无法稳定</translation>
    </message>
    <message>
        <source>It rebalanced %1 times in %2, last %3 ago.</source>
        <translation>%2内再均衡了 %1 次，最近一次在 %3前。</translation>
    </message>
    <message>
        <source>It has been rebalancing for %1.</source>
        <translation>再均衡已持续 %1。</translation>
    </message>
    <message>
        <source>A rolling deploy looks the same.</source>
        <translation>滚动发布也会有同样的表现。</translation>
    </message>
    <message>
        <source>No consumers are running</source>
        <translation>没有消费者在运行</translation>
    </message>
    <message>
        <source>The group has no members, and a backlog of %1.</source>
        <translation>该消费组没有成员，积压为 %1。</translation>
    </message>
    <message>
        <source>Commits have stopped</source>
        <translation>提交已停止</translation>
    </message>
    <message>
        <source>Stalled: members are present, but nothing advances</source>
        <translation>停滞：成员在线，但毫无进展</translation>
    </message>
    <message>
        <source>No commit has moved for %1, with a backlog of %2.</source>
        <translation>已提交位移已有 %1未推进，积压为 %2。</translation>
    </message>
    <message>
        <source>It used to commit about every %1.</source>
        <translation>此前约每 %1提交一次。</translation>
    </message>
    <message>
        <source>No commit has been seen yet, so the group may just commit rarely.</source>
        <translation>尚未观察到提交，也可能只是提交间隔很长。</translation>
    </message>
    <message>
        <source>An open transaction holds back %1</source>
        <translation>未结束的事务阻塞了 %1</translation>
    </message>
    <message>
        <source>All is read up to the last stable offset, which on %1 has stood at %2 for %3. %4 offsets wait behind it.</source>
        <translation>已消费到最后稳定位移（LSO）；%1 的 LSO 停在 %2 已有 %3。其后有 %4 个位移在等待。</translation>
    </message>
    <message>
        <source>%1 is stuck while the rest advance</source>
        <translation>%1 卡住，其余分区仍在推进</translation>
    </message>
    <message>
        <source>%1 are stuck while the rest advance</source>
        <translation>%1 均已卡住，其余分区仍在推进</translation>
    </message>
    <message>
        <source>%1 has stood at offset %2 for %3, with %4 waiting.</source>
        <translation>%1 停在位移 %2 已有 %3，还有 %4 条待消费。</translation>
    </message>
    <message>
        <source>Read by %1.</source>
        <translation>由 %1 消费。</translation>
    </message>
    <message>
        <source>a consumer has joined the group</source>
        <translation>已有消费者加入该消费组</translation>
    </message>
    <message>
        <source>its leader does not answer</source>
        <translation>其 Leader 无响应</translation>
    </message>
    <message>
        <source>There is no drill named &quot;%1&quot;.</source>
        <translation>没有名为“%1”的演练。</translation>
    </message>
    <message>
        <source>Drills: %1.</source>
        <translation>可用的演练：%1。</translation>
    </message>
    <message>
        <source>No broker answers.</source>
        <translation>所有 Broker 均无响应。</translation>
    </message>
    <message>
        <source>The drill has cut the network.</source>
        <translation>演练已切断网络。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分流</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Change %1: %2</source>
        <translation>变更 %1：%2</translation>
    </message>
    <message>
        <source>.</source>
        <translation>。</translation>
    </message>
    <message>
        <source>Planned: %1 skipped, %2 replayed.</source>
        <translation>计划跳过 %1 条，重放 %2 条。</translation>
    </message>
    <message>
        <source>%1: %2 %3. Change %4. Reason: %5</source>
        <translation>%1：%2 %3。变更 %4。原因：%5</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>单人</translation>
    </message>
    <message>
        <source>Reviewed by %1</source>
        <translation>由 %1 复核</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Backlog %1</source>
        <translation>积压 %1</translation>
    </message>
    <message>
        <source>%1 on %2 of %3 partitions, most on %4</source>
        <translation>积压 %1，分布在 %2/%3 个分区，%4 最多</translation>
    </message>
    <message>
        <source>%1/s in, %2/s out</source>
        <translation>流入 %1/s，流出 %2/s</translation>
    </message>
    <message>
        <source>Oldest unread %1</source>
        <translation>最早未读 %1</translation>
    </message>
    <message>
        <source>%1, SLA %2</source>
        <translation>%1，SLA %2</translation>
    </message>
    <message>
        <source>%1, normally %2</source>
        <translation>%1，平时 %2 个</translation>
    </message>
    <message>
        <source>%1 of %2 answer, replicas in sync</source>
        <translation>%1/%2 个有响应，副本已同步</translation>
    </message>
    <message>
        <source>%1 of %2 answer, partitions offline or out of sync: %3</source>
        <translation>%1/%2 个有响应，离线或未同步的分区：%3 个</translation>
    </message>
    <message>
        <source>Loss in %1 at this rate</source>
        <translation>照此趋势，%1 后将丢失数据</translation>
    </message>
    <message>
        <source>Loss in %1 if reading stopped</source>
        <translation>若停止消费，%1 后将丢失数据</translation>
    </message>
    <message>
        <source>No loss ahead</source>
        <translation>预计不会丢失数据</translation>
    </message>
    <message>
        <source>%1/s in, usually %2/s</source>
        <translation>流入 %1/s，平时 %2/s</translation>
    </message>
    <message>
        <source>%1/s in</source>
        <translation>流入 %1/s</translation>
    </message>
    <message>
        <source>No partition is stuck</source>
        <translation>没有分区卡住</translation>
    </message>
    <message>
        <source>%1: at offset %2 for %3</source>
        <translation>%1：停在位移 %2 已有 %3</translation>
    </message>
    <message>
        <source>%1/s out; the runbook gives no limit</source>
        <translation>流出 %1/s；运维手册未给出上限</translation>
    </message>
    <message>
        <source>%1/s out, limit %2/s</source>
        <translation>流出 %1/s，上限 %2/s</translation>
    </message>
    <message>
        <source>Members: %1, partitions: %2</source>
        <translation>成员：%1，分区：%2</translation>
    </message>
    <message>
        <source>%1, allowed: %2</source>
        <translation>%1，成员上限：%2</translation>
    </message>
    <message>
        <source>Not draining</source>
        <translation>积压未减少</translation>
    </message>
    <message>
        <source>Drains in about %1</source>
        <translation>约 %1 后清空</translation>
    </message>
    <message>
        <source>%1, oldest unread %2</source>
        <translation>%1，最早未读 %2</translation>
    </message>
    <message>
        <source>%1 expired unread</source>
        <translation>%1 条未读即过期</translation>
    </message>
    <message>
        <source>%1 jumped over</source>
        <translation>%1 条因位移跳变漏读</translation>
    </message>
    <message>
        <source>%1 skipped by a reset</source>
        <translation>%1 条被重置跳过</translation>
    </message>
    <message>
        <source>%1 replayed by a reset</source>
        <translation>%1 条因重置而重放</translation>
    </message>
    <message>
        <source>a commit beyond the end</source>
        <translation>有已提交位移超出日志末端</translation>
    </message>
    <message>
        <source>Nothing seen to expire or be skipped</source>
        <translation>未发现消息过期或被跳过</translation>
    </message>
    <message>
        <source>This computer&apos;s quarantine owes nothing</source>
        <translation>本机隔离区没有待重放的消息</translation>
    </message>
    <message>
        <source>Owed from quarantine: %1</source>
        <translation>隔离区待重放：%1 条</translation>
    </message>
    <message>
        <source>No change made from this computer is in force</source>
        <translation>没有本机所做的变更在生效中</translation>
    </message>
    <message>
        <source>Changes still in force: %1</source>
        <translation>仍在生效的变更：%1 项</translation>
    </message>
    <message>
        <source>No fresh data</source>
        <translation>没有最新数据</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Give it a title.</source>
        <translation>请填写标题。</translation>
    </message>
    <message>
        <source>Choose from 1 to %1 groups.</source>
        <translation>请选择 1 到 %1 个消费组。</translation>
    </message>
    <message>
        <source>That time is in the future.</source>
        <translation>该时间晚于当前时间。</translation>
    </message>
    <message>
        <source>Check its zone.</source>
        <translation>请检查时区。</translation>
    </message>
    <message>
        <source>The end is before the start.</source>
        <translation>结束时间早于开始时间。</translation>
    </message>
    <message>
        <source>An incident can span at most 90 days.</source>
        <translation>一次故障最长 90 天。</translation>
    </message>
    <message>
        <source>Check the date.</source>
        <translation>请检查日期。</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>SEV%1</source>
        <translation>SEV%1</translation>
    </message>
    <message>
        <source>Keep Lagwarden open: it goes on trying.</source>
        <translation>请勿关闭 Lagwarden，它会继续重试。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 has over %2 events, too many to be read.</source>
        <translation>%1 中的事件超过 %2 个，数量过多，无法读取。</translation>
    </message>
    <message>
        <source>%1 holds no incident.</source>
        <translation>%1 中没有故障事件。</translation>
    </message>
    <message>
        <source>%1 has a damaged sample.</source>
        <translation>%1 中有损坏的采样。</translation>
    </message>
    <message>
        <source>Ask for another copy.</source>
        <translation>请重新索取一份。</translation>
    </message>
    <message>
        <source>That is the incident&apos;s own file.</source>
        <translation>这是该故障自身的文件。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>请换一个名称。</translation>
    </message>
    <message>
        <source>Cannot create %1: %2.</source>
        <translation>无法创建 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot tell: too little was measured after it.</source>
        <translation>无法判断：发布后的测量数据太少。</translation>
    </message>
    <message>
        <source>Cannot tell: too few samples are kept from before it.</source>
        <translation>无法判断：发布前留存的采样太少。</translation>
    </message>
    <message>
        <source>Measuring: the rates need about two minutes to settle.</source>
        <translation>测量中：速率约需两分钟才能稳定。</translation>
    </message>
    <message>
        <source>Too little backlog to tell. Consumers show their full speed only when they are behind.</source>
        <translation>积压太少，无法判断：有积压时才能测出全速。</translation>
    </message>
    <message>
        <source>No regression.</source>
        <translation>无性能退化。</translation>
    </message>
    <message>
        <source>time per record up %1%</source>
        <translation>单条耗时上升 %1%</translation>
    </message>
    <message>
        <source>time per record up at least %1%</source>
        <translation>单条耗时至少上升 %1%</translation>
    </message>
    <message>
        <source>throughput down %1%</source>
        <translation>吞吐量下降 %1%</translation>
    </message>
    <message>
        <source>Regression: %1.</source>
        <translation>性能退化：%1。</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>≥ %1/s</source>
        <translation>≥ %1/s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>≤ %1 ms</source>
        <translation>≤ %1 毫秒</translation>
    </message>
    <message>
        <source>oldest unread %1</source>
        <translation>最早未读 %1</translation>
    </message>
    <message>
        <source>drains in %1</source>
        <translation>清空时间：%1</translation>
    </message>
    <message>
        <source>time to data loss: %1</source>
        <translation>距数据丢失：%1</translation>
    </message>
    <message>
        <source>%1: %2. %3.</source>
        <translation>%1：%2。%3。</translation>
    </message>
    <message>
        <source>Other groups: %1.</source>
        <translation>另有 %1 个消费组。</translation>
    </message>
    <message>
        <source>Commander: %1.</source>
        <translation>指挥官：%1。</translation>
    </message>
    <message>
        <source>No data: the cluster has not answered.</source>
        <translation>无数据：集群尚未响应。</translation>
    </message>
    <message>
        <source>Latest, %1 (%2): %3</source>
        <translation>最新进展，%1（%2）：%3</translation>
    </message>
    <message>
        <source>Checklist: %1 of %2.</source>
        <translation>检查清单：%1/%2。</translation>
    </message>
    <message>
        <source>Resolved at %1, after %2.</source>
        <translation>已于 %1 解决，历时 %2。</translation>
    </message>
    <message>
        <source>%1: open for %2.</source>
        <translation>%1：已持续 %2。</translation>
    </message>
    <message>
        <source>No fresh data. These figures are from %1:</source>
        <translation>没有最新数据。以下数字来自 %1：</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>下一步：%1。</translation>
    </message>
    <message>
        <source>Order matters</source>
        <translation>须保证顺序</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>受保护</translation>
    </message>
    <message>
        <source>This can process a key&apos;s records out of order. Ask the owner first.</source>
        <translation>这可能导致同一个键的消息被乱序处理。请先询问负责人。</translation>
    </message>
    <message>
        <source>No record may be dropped without the business owner&apos;s consent.</source>
        <translation>未经业务负责人同意，不得丢弃任何消息。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Its evidence has turned bad</source>
        <translation>其依据已转为异常</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 offsets</source>
        <translation>
            <numerusform>%1：%2 个位移</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 partitions</source>
        <translation>%1 个分区</translation>
    </message>
    <message>
        <source>No longer found: %1.</source>
        <translation>已不再出现：%1。</translation>
    </message>
    <message>
        <source>Healthy again.</source>
        <translation>已恢复正常。</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>已消除</translation>
    </message>
    <message>
        <source>Members left</source>
        <translation>成员离开</translation>
    </message>
    <message>
        <source>The only member left.</source>
        <translation>唯一的成员已离开。</translation>
    </message>
    <message>
        <source>Every member left; there were %1.</source>
        <translation>成员已全部离开；原有 %1 个。</translation>
    </message>
    <message>
        <source>Rebalance</source>
        <translation>再均衡</translation>
    </message>
    <message>
        <source>Rebalance.</source>
        <translation>再均衡。</translation>
    </message>
    <message>
        <source>%1 rebalances in %2.</source>
        <translation>%2 内发生 %1 次再均衡。</translation>
    </message>
    <message>
        <source>Members: still %1.</source>
        <translation>成员：仍为 %1 个。</translation>
    </message>
    <message>
        <source>Members: %1, from %2.</source>
        <translation>成员：由 %2 个变为 %1 个。</translation>
    </message>
    <message>
        <source>Alarm over</source>
        <translation>告警解除</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1：%2。%3</translation>
    </message>
    <message>
        <source>Seen, and looked wrong: %1.</source>
        <translation>当时所见（异常）：%1。</translation>
    </message>
    <message>
        <source>Seen: %1.</source>
        <translation>当时所见：%1。</translation>
    </message>
    <message>
        <source>It carried a warning.</source>
        <translation>该步骤当时带有警告。</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Not applicable</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>Reopened</source>
        <translation>已重新打开</translation>
    </message>
    <message>
        <source>Unassigned</source>
        <translation>已取消指派</translation>
    </message>
    <message>
        <source>Assigned to %1</source>
        <translation>已指派给 %1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Evidence turned bad</source>
        <translation>依据转为异常</translation>
    </message>
    <message>
        <source>severity %1</source>
        <translation>级别 %1</translation>
    </message>
    <message>
        <source>commander %1</source>
        <translation>指挥官 %1</translation>
    </message>
    <message>
        <source>title &quot;%1&quot;</source>
        <translation>标题“%1”</translation>
    </message>
    <message>
        <source>groups %1</source>
        <translation>消费组 %1</translation>
    </message>
    <message>
        <source>start %1</source>
        <translation>开始时间 %1</translation>
    </message>
    <message>
        <source>end %1</source>
        <translation>结束时间 %1</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>Changed to %1.</source>
        <translation>已改为：%1。</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>No data for %1.</source>
        <translation>持续 %1 无数据。</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>Deploy: %1</source>
        <translation>发布：%1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Declared</source>
        <translation>已宣布</translation>
    </message>
    <message>
        <source>Recording began.</source>
        <translation>录制开始。</translation>
    </message>
    <message>
        <source>Declared as %1: %2</source>
        <translation>宣布为 %1 故障：%2</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Recording ended.</source>
        <translation>录制结束。</translation>
    </message>
    <message>
        <source>Resolved.</source>
        <translation>故障已结束。</translation>
    </message>
    <message>
        <source>Incident reopened.</source>
        <translation>故障已重新打开。</translation>
    </message>
    <message>
        <source>%1 answered, but the brokers that it names do not: %2.</source>
        <translation>%1 有响应，但它给出的 Broker 无响应：%2。</translation>
    </message>
    <message>
        <source>The addresses that the cluster advertises must be reachable from here. If they are behind a bastion, name it.</source>
        <translation>集群公布的地址必须能从这里访问。如果它们在跳板机之后，请填写跳板机。</translation>
    </message>
    <message>
        <source>Cannot start the Kafka client: %1.</source>
        <translation>无法启动 Kafka 客户端：%1。</translation>
    </message>
    <message>
        <source>Check the certificate, its key and their passwords.</source>
        <translation>请检查证书、私钥及其密码。</translation>
    </message>
    <message>
        <source>%1 advertises %2, but another cluster answers there.</source>
        <translation>%1 公布的地址是 %2，但在该地址响应的是另一个集群。</translation>
    </message>
    <message>
        <source>The advertised listeners must lead to the same cluster from here.</source>
        <translation>从本机访问时，公布的监听地址必须指向同一个集群。</translation>
    </message>
    <message>
        <source>No broker answers at %1.</source>
        <translation>%1 上没有 Broker 响应。</translation>
    </message>
    <message>
        <source>No broker answers at %1: %2.</source>
        <translation>%1 上没有 Broker 响应：%2。</translation>
    </message>
    <message>
        <source>Check the network, and that these advertised addresses can be reached from here.</source>
        <translation>请检查网络，并确认这些公布的地址能从本机访问。</translation>
    </message>
    <message>
        <source>The address leads to another cluster than the plan was made for.</source>
        <translation>该地址指向的集群不是制定方案时的集群。</translation>
    </message>
    <message>
        <source>not sent, as the broker fell silent</source>
        <translation>未发送，因为 Broker 已无响应</translation>
    </message>
    <message>
        <source>Have it renewed, or check this computer&apos;s clock.</source>
        <translation>请续签证书，或检查本机时钟。</translation>
    </message>
    <message>
        <source>Check this computer&apos;s clock.</source>
        <translation>请检查本机时钟。</translation>
    </message>
    <message>
        <source>The certificate at %1 is for another host: %2.</source>
        <translation>%1 的证书是签发给其他主机的：%2。</translation>
    </message>
    <message>
        <source>Connect by one of those names. For a tunnel, keep the broker&apos;s own name and add it to the address map.</source>
        <translation>请使用其中一个名称连接。如使用隧道，请保留 Broker 原本的名称，并将其加入地址映射。</translation>
    </message>
    <message>
        <source>The certificate at %1 is signed by &quot;%2&quot;, a CA that is not trusted.</source>
        <translation>%1 的证书由不受信任的 CA“%2”签发。</translation>
    </message>
    <message>
        <source>The certificate &quot;%1&quot; at %2 is refused: %3.</source>
        <translation>%2 的证书“%1”被拒绝：%3。</translation>
    </message>
    <message>
        <source>Show this to those who run the cluster.</source>
        <translation>请将此信息提供给集群运维人员。</translation>
    </message>
    <message>
        <source>No token could be had: %1</source>
        <translation>无法获取令牌：%1</translation>
    </message>
    <message>
        <source>Check the token address, client id, client secret and scope.</source>
        <translation>请检查令牌地址、客户端 ID、客户端密钥和范围（scope）。</translation>
    </message>
    <message>
        <source>This listener takes no login.</source>
        <translation>此监听器不接受认证。</translation>
    </message>
    <message>
        <source>Choose no login, or use the port of the SASL listener.</source>
        <translation>请选择不认证，或使用 SASL 监听器的端口。</translation>
    </message>
    <message>
        <source>The broker does not offer %1, only: %2.</source>
        <translation>Broker 不支持 %1，仅支持：%2。</translation>
    </message>
    <message>
        <source>Choose one of those.</source>
        <translation>请选择其中之一。</translation>
    </message>
    <message>
        <source>The Kerberos login failed: %1.</source>
        <translation>Kerberos 认证失败：%1。</translation>
    </message>
    <message>
        <source>The certificate &quot;%1&quot; at %2 expired on %3.</source>
        <translation>%2 上的证书“%1”已于 %3 过期。</translation>
    </message>
    <message>
        <source>The certificate &quot;%1&quot; at %2 is not valid before %3.</source>
        <translation>%2 上的证书“%1”在 %3 之前无效。</translation>
    </message>
    <message>
        <source>Give that CA&apos;s certificate, or the truststore that Kafka&apos;s tools use.</source>
        <translation>请提供该 CA 的证书，或 Kafka 工具所用的信任库。</translation>
    </message>
    <message>
        <source>Run kinit, or check the keytab, principal and service name.</source>
        <translation>请运行 kinit，或检查 keytab、主体和服务名。</translation>
    </message>
    <message>
        <source>The broker refused the token: %1.</source>
        <translation>Broker 拒绝了令牌：%1。</translation>
    </message>
    <message>
        <source>Check the region, and that this identity may kafka-cluster:Connect.</source>
        <translation>请检查区域，并确认此身份有 kafka-cluster:Connect 权限。</translation>
    </message>
    <message>
        <source>Check its scope, audience and extensions.</source>
        <translation>请检查令牌的范围（scope）、受众（audience）和扩展。</translation>
    </message>
    <message>
        <source>The broker refused user &quot;%1&quot; by %2.</source>
        <translation>Broker 拒绝了用户“%1”的 %2 认证。</translation>
    </message>
    <message>
        <source>Check the user name and password.</source>
        <translation>请检查用户名和密码。</translation>
    </message>
    <message>
        <source>Check the user name and password, and that the user has this kind of SCRAM.</source>
        <translation>请检查用户名和密码，并确认该用户有此类 SCRAM 凭证。</translation>
    </message>
    <message>
        <source>The aws command has not answered.</source>
        <translation>aws 命令尚未响应。</translation>
    </message>
    <message>
        <source>No token has come from %1</source>
        <translation>未收到来自 %1 的令牌</translation>
    </message>
    <message>
        <source>Check that it works, and can be reached from here.</source>
        <translation>请确认其工作正常，且能从本机访问。</translation>
    </message>
    <message>
        <source>Cannot connect to %1: %2.</source>
        <translation>无法连接到 %1：%2。</translation>
    </message>
    <message>
        <source>Check the host name, and that your VPN is up.</source>
        <translation>请检查主机名，并确认 VPN 已连接。</translation>
    </message>
    <message>
        <source>Nothing listens there. Check the port, and that Kafka is running.</source>
        <translation>该地址没有服务在监听。请检查端口，并确认 Kafka 正在运行。</translation>
    </message>
    <message>
        <source>Nothing listens there. Check that the tunnel is up.</source>
        <translation>该地址没有服务在监听。请确认隧道已建立。</translation>
    </message>
    <message>
        <source>The broker at %1 wants a client certificate that it trusts.</source>
        <translation>%1 上的 Broker 要求提供其信任的客户端证书。</translation>
    </message>
    <message>
        <source>Give a keystore, or check that its certificate is in date and from the cluster&apos;s CA.</source>
        <translation>请提供密钥库，或确认其中的证书在有效期内且由集群的 CA 签发。</translation>
    </message>
    <message>
        <source>Check that this is a TLS listener.</source>
        <translation>请确认这是 TLS 监听器。</translation>
    </message>
    <message>
        <source>The listener probably wants a login, or a client certificate.</source>
        <translation>该监听器可能要求认证或客户端证书。</translation>
    </message>
    <message>
        <source>Check whether this listener wants TLS or a login, and that no firewall or VPN is in the way. A connection test tells which.</source>
        <translation>请检查此监听器是否要求 TLS 或认证，并确认未被防火墙或 VPN 阻断。测试连接可查明原因。</translation>
    </message>
    <message>
        <source>it needs Write on the topic</source>
        <translation>需要主题的 Write 权限</translation>
    </message>
    <message>
        <source>a record is larger than the topic&apos;s max.message.bytes</source>
        <translation>有消息超过了主题的 max.message.bytes</translation>
    </message>
    <message>
        <source>the cluster that the plan was made for does not answer</source>
        <translation>制定方案时的集群无响应</translation>
    </message>
    <message>
        <source>it needs Read on the group, and Delete to remove a commit</source>
        <translation>需要消费组的 Read 权限；删除提交还需要 Delete 权限</translation>
    </message>
    <message>
        <source>it needs Read on the topic</source>
        <translation>需要主题的 Read 权限</translation>
    </message>
    <message>
        <source>it needs Alter on the topic for partitions, and AlterConfigs for retention</source>
        <translation>修改分区需要主题的 Alter 权限，修改保留期需要 AlterConfigs 权限</translation>
    </message>
    <message>
        <source>A profile cannot set &quot;%1&quot;.</source>
        <translation>集群配置中不能设置“%1”。</translation>
    </message>
    <message>
        <source>A profile never holds a secret such as %1.</source>
        <translation>集群配置中不能存放 %1 之类的机密。</translation>
    </message>
    <message>
        <source>Name its source under [secrets].</source>
        <translation>请在 [secrets] 下指定其来源。</translation>
    </message>
    <message>
        <source>%1 is no secret, and belongs under [client].</source>
        <translation>%1 不是机密，应放在 [client] 下。</translation>
    </message>
    <message>
        <source>A secret&apos;s source is &quot;keychain&quot;, &quot;ask&quot; or &quot;${VARIABLE}&quot;, never the secret itself.</source>
        <translation>机密的来源应为 &quot;keychain&quot;、&quot;ask&quot; 或 &quot;${VARIABLE}&quot;，不能写机密本身。</translation>
    </message>
    <message>
        <source>Begin it with the line [%1].</source>
        <translation>请以 [%1] 这一行开头。</translation>
    </message>
    <message>
        <source>Write host:port, such as kafka-1:9092 or [::1]:9092.</source>
        <translation>请写成 host:port，如 kafka-1:9092 或 [::1]:9092。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a broker address.</source>
        <translation>“%1”不是 Broker 地址。</translation>
    </message>
    <message>
        <source>A broker is not reached by %1.</source>
        <translation>不能通过 %1 访问 Broker。</translation>
    </message>
    <message>
        <source>%1 is not a port number.</source>
        <translation>%1 不是有效的端口号。</translation>
    </message>
    <message>
        <source>A broker address cannot hold a user name or password.</source>
        <translation>Broker 地址不能包含用户名或密码。</translation>
    </message>
    <message>
        <source>Give only host:port.</source>
        <translation>请只填写 host:port。</translation>
    </message>
    <message>
        <source>No broker address is given.</source>
        <translation>未指定 Broker 地址。</translation>
    </message>
    <message>
        <source>Give at least one host:port.</source>
        <translation>请至少指定一个 host:port。</translation>
    </message>
    <message>
        <source>More than %1 bootstrap servers are given.</source>
        <translation>指定的引导服务器超过 %1 个。</translation>
    </message>
    <message>
        <source>A few are enough; the rest are found through them.</source>
        <translation>指定几个即可，其余会通过它们自动发现。</translation>
    </message>
    <message>
        <source>The address map has over %1 lines.</source>
        <translation>地址映射超过 %1 行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a line of an address map.</source>
        <translation>“%1”不是有效的地址映射行。</translation>
    </message>
    <message>
        <source>Write it as kafka-0.internal:9093 = localhost:19093.</source>
        <translation>请写成 kafka-0.internal:9093 = localhost:19093。</translation>
    </message>
    <message>
        <source>The address map has %1 twice.</source>
        <translation>地址映射中 %1 出现了两次。</translation>
    </message>
    <message>
        <source>Lagwarden never joins or commits to your group.</source>
        <translation>Lagwarden 绝不会加入你的消费组，也不会向其提交位移。</translation>
    </message>
    <message>
        <source>It would load or run code.</source>
        <translation>此项会加载或运行代码。</translation>
    </message>
    <message>
        <source>A store&apos;s type is told from its content.</source>
        <translation>库的类型根据其内容判断。</translation>
    </message>
    <message>
        <source>The usual ticket cache is used, or the one in KRB5CCNAME.</source>
        <translation>使用默认票据缓存，或 KRB5CCNAME 指定的缓存。</translation>
    </message>
    <message>
        <source>Lagwarden cannot apply it, which may keep the login from working.</source>
        <translation>Lagwarden 无法应用此项，可能导致认证失败。</translation>
    </message>
    <message>
        <source>The TLS library&apos;s defaults apply.</source>
        <translation>使用 TLS 库的默认值。</translation>
    </message>
    <message>
        <source>It is not needed for watching.</source>
        <translation>监控不需要此项。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1, line %2: The quotes count as part of the value.</source>
        <translation>%1，第 %2 行：引号会被视为值的一部分。</translation>
    </message>
    <message>
        <source>Remove them if they are not.</source>
        <translation>如果引号不属于该值，请删除。</translation>
    </message>
    <message>
        <source>It is not a list of host:port addresses.</source>
        <translation>不是 host:port 地址列表。</translation>
    </message>
    <message>
        <source>Lagwarden cannot run a Java class to log in.</source>
        <translation>Lagwarden 无法运行 Java 类来认证。</translation>
    </message>
    <message>
        <source>Lagwarden cannot run its login module.</source>
        <translation>Lagwarden 无法运行其登录模块。</translation>
    </message>
    <message>
        <source>The file does not say which SCRAM.</source>
        <translation>文件未指明使用哪种 SCRAM。</translation>
    </message>
    <message>
        <source>Set sasl.mechanism to SCRAM-SHA-256 or SCRAM-SHA-512.</source>
        <translation>请将 sasl.mechanism 设为 SCRAM-SHA-256 或 SCRAM-SHA-512。</translation>
    </message>
    <message>
        <source>It is a placeholder that Kafka would not fill in.</source>
        <translation>这是一个 Kafka 不会填充的占位符。</translation>
    </message>
    <message>
        <source>Give the value itself, or write ${env:NAME} for an environment variable.</source>
        <translation>请直接给出值，或用 ${env:NAME} 表示环境变量。</translation>
    </message>
    <message>
        <source>Lagwarden takes no AWS keys from this file.</source>
        <translation>Lagwarden 不会从此文件读取 AWS 密钥。</translation>
    </message>
    <message>
        <source>Put them into an AWS profile, and name that in awsProfileName.</source>
        <translation>请把它们放入 AWS profile，并在 awsProfileName 中指定。</translation>
    </message>
    <message>
        <source>Delegation tokens are not supported.</source>
        <translation>不支持委托令牌。</translation>
    </message>
    <message>
        <source>The file names no broker.</source>
        <translation>文件中未指定 Broker。</translation>
    </message>
    <message>
        <source>Give the address as well.</source>
        <translation>请同时提供地址。</translation>
    </message>
    <message>
        <source>The login is not used, as security.protocol is not SASL_SSL or SASL_PLAINTEXT.</source>
        <translation>security.protocol 不是 SASL_SSL 或 SASL_PLAINTEXT，因此未使用认证配置。</translation>
    </message>
    <message>
        <source>To log in, the aws command is asked to assume the role %1.</source>
        <translation>登录时会让 aws 命令担任角色 %1。</translation>
    </message>
    <message>
        <source>To log in, the aws command is asked for the credentials of profile %1.</source>
        <translation>认证时，会通过 aws 命令获取 AWS profile %1 的凭证。</translation>
    </message>
    <message>
        <source>To log in, AWS credentials are taken from the environment, or else from the aws command.</source>
        <translation>认证时，会从环境变量获取 AWS 凭证；如果没有，则通过 aws 命令获取。</translation>
    </message>
    <message>
        <source>To log in, the client secret is sent to %1</source>
        <translation>认证时，客户端密钥会发送到 %1</translation>
    </message>
    <message>
        <source>The file takes values from %1.</source>
        <translation>此文件从 %1 取值。</translation>
    </message>
    <message>
        <source>%1 has over %2 settings.</source>
        <translation>%1 的配置项超过 %2 个。</translation>
    </message>
    <message>
        <source>%1 has no setting for connecting to Kafka.</source>
        <translation>%1 中没有用于连接 Kafka 的配置项。</translation>
    </message>
    <message>
        <source>It should be a client.properties or kcat.conf.</source>
        <translation>应为 client.properties 或 kcat.conf 文件。</translation>
    </message>
    <message>
        <source>This value must be &quot;never&quot;, &quot;reviewed&quot; or &quot;solo&quot;.</source>
        <translation>此值必须是 &quot;never&quot;、&quot;reviewed&quot; 或 &quot;solo&quot;。</translation>
    </message>
    <message>
        <source>The settings are version, name, bootstrap_servers, ssh, environment, interval, groups, read_records, local_quarantine, writes, protected_groups, prometheus, prometheus_labels, prometheus_authorization_env, prometheus_ca_file, connect, connect_authorization_env, connect_ca_file, kubernetes_context, kubernetes_namespaces, include_groups and exclude_groups, and the tables [client], [secrets], [addresses] and [schemas].</source>
        <translation>可用的设置有 version、name、bootstrap_servers、ssh、environment、interval、groups、read_records、local_quarantine、writes、protected_groups、prometheus、prometheus_labels、prometheus_authorization_env、prometheus_ca_file、connect、connect_authorization_env、connect_ca_file、kubernetes_context、kubernetes_namespaces、include_groups 和 exclude_groups，以及 [client]、[secrets]、[addresses] 和 [schemas] 表。</translation>
    </message>
    <message>
        <source>The interval must be from 200ms to 10m.</source>
        <translation>间隔必须在 200ms 到 10m 之间。</translation>
    </message>
    <message>
        <source>A group name must have 1 to %1 bytes, none of them zero.</source>
        <translation>消费组名称须为 1 到 %1 字节，且不含零字节。</translation>
    </message>
    <message>
        <source>%1 needs both a name and bootstrap_servers.</source>
        <translation>%1 必须同时包含 name 和 bootstrap_servers。</translation>
    </message>
    <message>
        <source>%1 and %2 both name a cluster &quot;%3&quot;.</source>
        <translation>%1 和 %2 中的集群都名为“%3”。</translation>
    </message>
    <message>
        <source>Rename one of them.</source>
        <translation>请重命名其中一个。</translation>
    </message>
    <message>
        <source>Saved clusters: %1.</source>
        <translation>已保存的集群：%1。</translation>
    </message>
    <message>
        <source>No saved cluster is named &quot;%1&quot;.</source>
        <translation>没有名为“%1”的已保存集群。</translation>
    </message>
    <message>
        <source>A cluster named &quot;%1&quot; is already saved.</source>
        <translation>已保存过名为“%1”的集群。</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>无法删除 %1：%2。</translation>
    </message>
    <message>
        <source>It has curly quotes, as a chat or a word processor makes them.</source>
        <translation>其中有弯引号，聊天工具或文字处理软件会产生这种引号。</translation>
    </message>
    <message>
        <source>Type straight quotes (&quot;) in their place.</source>
        <translation>请改用直引号（&quot;）。</translation>
    </message>
    <message>
        <source>It has a no-break space, or a full-width space, = or comma.</source>
        <translation>其中有不换行空格，或全角的空格、等号或逗号。</translation>
    </message>
    <message>
        <source>Type the plain character in its place.</source>
        <translation>请改用对应的半角字符。</translation>
    </message>
    <message>
        <source>%1, line %2: A line may hold at most %3 dots.</source>
        <translation>%1，第 %2 行：每行最多只能有 %3 个点号。</translation>
    </message>
    <message>
        <source>This line cannot be read.</source>
        <translation>无法解析此行。</translation>
    </message>
    <message>
        <source>The file is TOML, saved as UTF-8.</source>
        <translation>文件应为 TOML 格式、UTF-8 编码。</translation>
    </message>
    <message>
        <source>%1 does not give its format version.</source>
        <translation>%1 未注明格式版本。</translation>
    </message>
    <message>
        <source>Start it with the line: version = %1</source>
        <translation>请以此行开头：version = %1</translation>
    </message>
    <message>
        <source>%1 was written by a newer Lagwarden.</source>
        <translation>%1 由更新版本的 Lagwarden 写入。</translation>
    </message>
    <message>
        <source>Upgrade to use it. It has not been changed.</source>
        <translation>请升级后再使用。该文件未被改动。</translation>
    </message>
    <message>
        <source>This value must be text in quotes.</source>
        <translation>此值必须是带引号的文本。</translation>
    </message>
    <message>
        <source>This value must be a list of text in quotes.</source>
        <translation>此值必须是带引号文本的列表。</translation>
    </message>
    <message>
        <source>This value must be true or false, without quotes.</source>
        <translation>此值必须是 true 或 false，不带引号。</translation>
    </message>
    <message>
        <source>Prometheus has offsets of %1 that do not fit this cluster.</source>
        <translation>Prometheus 中 %1 的位移与此集群不符。</translation>
    </message>
    <message>
        <source>If it watches several, name this one in the profile&apos;s prometheus_labels.</source>
        <translation>如果它监控多个集群，请在集群配置的 prometheus_labels 中指明此集群。</translation>
    </message>
    <message>
        <source>Prometheus cannot be reached: %1.</source>
        <translation>无法访问 Prometheus：%1。</translation>
    </message>
    <message>
        <source>Prometheus answered HTTP %1.</source>
        <translation>Prometheus 返回 HTTP %1。</translation>
    </message>
    <message>
        <source>Name a variable with the Authorization header in the profile&apos;s prometheus_authorization_env.</source>
        <translation>请在集群配置的 prometheus_authorization_env 中指定存有 Authorization 请求头的环境变量。</translation>
    </message>
    <message>
        <source>The answer from Prometheus is over 32 MB or 4 million values.</source>
        <translation>Prometheus 的响应超过 32 MB 或 400 万个值。</translation>
    </message>
    <message>
        <source>Prometheus refused a query: %1</source>
        <translation>Prometheus 拒绝了查询：%1</translation>
    </message>
    <message>
        <source>The answer, HTTP %1, is not from Prometheus&apos;s query API.</source>
        <translation>该响应（HTTP %1）并非来自 Prometheus 的查询 API。</translation>
    </message>
    <message>
        <source>Check its address.</source>
        <translation>请检查其地址。</translation>
    </message>
    <message>
        <source>The variable that prometheus_authorization_env names is not set.</source>
        <translation>未设置 prometheus_authorization_env 所指定的环境变量。</translation>
    </message>
    <message>
        <source>Prometheus has no lag of this from before launch.</source>
        <translation>Prometheus 中没有此项在启动前的积压数据。</translation>
    </message>
    <message>
        <source>It is looked for under kafka_exporter&apos;s and KMinion&apos;s names.</source>
        <translation>查找时使用的是 kafka_exporter 和 KMinion 的指标名。</translation>
    </message>
    <message>
        <source>Not JSON: %1 at byte %2.</source>
        <translation>不是 JSON：第 %2 字节处 %1。</translation>
    </message>
    <message>
        <source>Cut: the first %1 of %2 bytes.</source>
        <translation>已截断：仅显示前 %1 字节，共 %2 字节。</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>(null)</source>
        <translation>(null)</translation>
    </message>
    <message>
        <source>Writes unlocked</source>
        <translation>写入已解锁</translation>
    </message>
    <message>
        <source>This cluster&apos;s profile forbids all changes.</source>
        <translation>此集群配置禁止一切变更。</translation>
    </message>
    <message>
        <source>For this change only</source>
        <translation>仅限本次变更</translation>
    </message>
    <message>
        <source>The cluster is read-only.</source>
        <translation>集群处于只读状态。</translation>
    </message>
    <message>
        <source>Questions answered</source>
        <translation>问题已回答</translation>
    </message>
    <message>
        <source>Your name is missing.</source>
        <translation>未填写姓名。</translation>
    </message>
    <message>
        <source>The reason is missing.</source>
        <translation>未填写原因。</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>待回答：%1</translation>
    </message>
    <message>
        <source>Second person</source>
        <translation>第二人复核</translation>
    </message>
    <message>
        <source>Nobody has checked the plan yet.</source>
        <translation>方案尚未经人复核。</translation>
    </message>
    <message>
        <source>The plan has changed since it was approved.</source>
        <translation>方案在批准后已有变化。</translation>
    </message>
    <message>
        <source>This cluster&apos;s profile needs a reviewer for every change.</source>
        <translation>此集群配置要求每次变更都有复核人。</translation>
    </message>
    <message>
        <source>None: marked solo in the audit log</source>
        <translation>无：审计日志中标记为单人操作</translation>
    </message>
    <message>
        <source>The reviewer&apos;s name is missing.</source>
        <translation>未填写复核人姓名。</translation>
    </message>
    <message>
        <source>The reviewer must be someone else.</source>
        <translation>复核人不能是操作人本人。</translation>
    </message>
    <message>
        <source>The reviewer&apos;s code is missing.</source>
        <translation>未填写复核码。</translation>
    </message>
    <message>
        <source>The code does not fit this plan and this reviewer&apos;s name.</source>
        <translation>复核码与此方案及复核人姓名不匹配。</translation>
    </message>
    <message>
        <source>Checked by %1</source>
        <translation>已由 %1 复核</translation>
    </message>
    <message>
        <source>Name typed</source>
        <translation>已输入名称</translation>
    </message>
    <message>
        <source>It has not been typed yet.</source>
        <translation>尚未输入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not &quot;%2&quot;.</source>
        <translation>“%1”与“%2”不一致。</translation>
    </message>
    <message>
        <source>Who in the business agreed to the skip?</source>
        <translation>业务方由谁同意跳过？</translation>
    </message>
    <message>
        <source>How will the skipped records be made good?</source>
        <translation>被跳过的消息将如何补救？</translation>
    </message>
    <message>
        <source>The consumer is idempotent: processing a record twice does no harm</source>
        <translation>消费者是幂等的：同一条消息处理两次也无害</translation>
    </message>
    <message>
        <source>The job will start from the group&apos;s offsets, not from a checkpoint</source>
        <translation>作业将从消费组的位移启动，而不是从检查点恢复</translation>
    </message>
    <message>
        <source>A second copy of the consumer can be started under the new group id</source>
        <translation>可以用新的消费组 ID 另行启动一套消费者</translation>
    </message>
    <message>
        <source>Its consumers can cope with keys that move to other partitions permanently</source>
        <translation>此主题的读取方能承受键永久改落到其他分区</translation>
    </message>
    <message>
        <source>What lies downstream has room for more consumers</source>
        <translation>下游有余量承受更多消费者</translation>
    </message>
    <message>
        <source>I have read the runbook&apos;s command, and let it run on this computer</source>
        <translation>我已阅读运维手册中的命令，并允许在本机运行</translation>
    </message>
    <message>
        <source>Use the nearest offsets where the exact ones are gone</source>
        <translation>原位移已不存在时，可以改用最接近的位移</translation>
    </message>
    <message>
        <source>The audit log %1 is read-only, so no change can be recorded.</source>
        <translation>审计日志 %1 是只读的，因此无法记录任何变更。</translation>
    </message>
    <message>
        <source>Make it and its folder writable.</source>
        <translation>请让它及其所在文件夹可写。</translation>
    </message>
    <message>
        <source>The audit log has no change &quot;%1&quot;.</source>
        <translation>审计日志中没有变更“%1”。</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>已执行</translation>
    </message>
    <message>
        <source>Partly applied</source>
        <translation>部分执行</translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation>未执行</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Overwritten</source>
        <translation>已被覆盖</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Under way or interrupted</source>
        <translation>进行中或已中断</translation>
    </message>
    <message>
        <source>%1, found after an interruption</source>
        <translation>%1（中断后查明）</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>%1; undone by %2</source>
        <translation>%1；已由 %2 撤销</translation>
    </message>
    <message>
        <source>%1; finished by %2</source>
        <translation>%1；已由 %2 完成</translation>
    </message>
    <message>
        <source>%1; left as it is</source>
        <translation>%1；保持现状</translation>
    </message>
    <message>
        <source>Undo of %1</source>
        <translation>撤销 %1</translation>
    </message>
    <message>
        <source>SOLO</source>
        <translation>单人</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>%1: %2; %3 skipped, %4 replayed</source>
        <translation>%1：%2；跳过 %3 条，重放 %4 条</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>By</source>
        <translation>操作人</translation>
    </message>
    <message>
        <source>%1 (%2), at %3</source>
        <translation>%1（%2），%3</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>复核人</translation>
    </message>
    <message>
        <source>%1, by code</source>
        <translation>%1，凭复核码</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Skip agreed by</source>
        <translation>跳过同意人</translation>
    </message>
    <message>
        <source>Made good by</source>
        <translation>补救方式</translation>
    </message>
    <message>
        <source>Idempotent</source>
        <translation>幂等</translation>
    </message>
    <message>
        <source>No checkpoint</source>
        <translation>不用检查点</translation>
    </message>
    <message>
        <source>Nearest offsets</source>
        <translation>最接近的位移</translation>
    </message>
    <message>
        <source>Catch-up group</source>
        <translation>追赶消费组</translation>
    </message>
    <message>
        <source>Keys may move</source>
        <translation>允许键迁移</translation>
    </message>
    <message>
        <source>Room downstream</source>
        <translation>下游有余量</translation>
    </message>
    <message>
        <source>Command allowed</source>
        <translation>允许运行命令</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>The consumers of %1 in %2 may still be stopped. Change %3 stopped them at %4, and Lagwarden has not started them.</source>
        <translation>%2 中 %1 的消费者可能仍处于停止状态。变更 %3 在 %4 停止了它们，而 Lagwarden 尚未启动它们。</translation>
    </message>
    <message>
        <source>Change %1 is unfinished: %2. %3. %4</source>
        <translation>变更 %1 未完成：%2。%3。%4</translation>
    </message>
    <message>
        <source>Change %1 to group %2 was partly refused.</source>
        <translation>对消费组 %2 的变更 %1 被部分拒绝。</translation>
    </message>
    <message>
        <source>Change %1 to group %2 was interrupted.</source>
        <translation>对消费组 %2 的变更 %1 被中断。</translation>
    </message>
    <message>
        <source>%1 What was written is not known yet.</source>
        <translation>%1尚不清楚已写入哪些内容。</translation>
    </message>
    <message>
        <source>%1 Written: %2 of %3.</source>
        <translation>%1共 %3，已写入 %2 个。</translation>
    </message>
    <message>
        <source>%1 These have moved since, so their result is not known: %2.</source>
        <translation>%1另有 %2 个此后位移有变动，无法判断是否写入。</translation>
    </message>
    <message>
        <source>This looks like a Flink or Spark job, so a reset is refused by default.</source>
        <translation>这看起来是 Flink 或 Spark 作业，因此默认拒绝重置。</translation>
    </message>
    <message>
        <source>Such a job restores its offsets from its own checkpoint and ignores the group&apos;s. Go on only if it will start without that state.</source>
        <translation>此类作业从自己的检查点恢复位移，不理会消费组的位移。只有确定它将不带该状态启动，才可继续。</translation>
    </message>
    <message>
        <source>No consumer has ever joined this group.</source>
        <translation>从未有消费者加入过此消费组。</translation>
    </message>
    <message>
        <source>A Kafka Streams application keeps its state through a reset.</source>
        <translation>重置不会清除 Kafka Streams 应用的状态。</translation>
    </message>
    <message>
        <source>Replayed records are counted twice in its totals. To start it afresh, use Apache&apos;s kafka-streams-application-reset.</source>
        <translation>重放的消息会在其汇总结果中重复计算。要从头开始，请使用 Apache 的 kafka-streams-application-reset。</translation>
    </message>
    <message>
        <source>Since the plan was made, %1 changed direction.</source>
        <translation>方案生成后，%1 的位移移动方向已改变。</translation>
    </message>
    <message>
        <source>The consumers have moved on. The table shows what the same targets would do now.</source>
        <translation>消费者已继续消费。表中显示的是同样的目标现在会产生的效果。</translation>
    </message>
    <message>
        <source>An exact undo is impossible on %1.</source>
        <translation>%1 无法精确撤销。</translation>
    </message>
    <message>
        <source>Retention or truncation has removed the old offsets. The nearest that remain are shown.</source>
        <translation>旧位移已因超出保留期或日志截断而被删除。显示的是现存最接近的位移。</translation>
    </message>
    <message>
        <source>The target is outside the log on %1, so the nearest offset is used.</source>
        <translation>%1 的目标已调整到日志边界。</translation>
    </message>
    <message>
        <source>What was asked for lies outside it.</source>
        <translation>请求的位置在日志范围之外。</translation>
    </message>
    <message>
        <source>No record is that late on %1.</source>
        <translation>%1 上没有该时间及之后的消息。</translation>
    </message>
    <message>
        <source>The target there is the end of the log, which skips all that is unread.</source>
        <translation>其目标为日志末端，将跳过全部未读消息。</translation>
    </message>
    <message>
        <source>There is no commit yet on %1.</source>
        <translation>%1 上尚无已提交位移。</translation>
    </message>
    <message>
        <source>The records before the target will never be read; they are not counted as skipped.</source>
        <translation>目标之前的消息将永远不会被读取，且不计入跳过数。</translation>
    </message>
    <message>
        <source>No valid commit will be left on %1.</source>
        <translation>%1 上将不再有有效的已提交位移。</translation>
    </message>
    <message>
        <source>The consumers&apos; auto.offset.reset decides where they start.</source>
        <translation>从何处开始由消费者的 auto.offset.reset 决定。</translation>
    </message>
    <message>
        <source>The target lies behind an open transaction on %1.</source>
        <translation>%1 的目标越过了一个未结束的事务。</translation>
    </message>
    <message>
        <source>The transaction&apos;s earlier records are skipped even if it commits.</source>
        <translation>即使该事务最终提交，其位于目标之前的消息也会被跳过。</translation>
    </message>
    <message>
        <source>The target is the oldest record that retention has left on %1.</source>
        <translation>目标是 %1 上仍保留的最早一条消息。</translation>
    </message>
    <message>
        <source>If it is deleted before the consumers start, their auto.offset.reset decides where they do.</source>
        <translation>如果它在消费者启动前被删除，从何处开始将由消费者的 auto.offset.reset 决定。</translation>
    </message>
    <message>
        <source>Read on the group</source>
        <translation>消费组的 Read 权限</translation>
    </message>
    <message>
        <source>Delete on the group</source>
        <translation>消费组的 Delete 权限</translation>
    </message>
    <message>
        <source>Read on topic %1</source>
        <translation>主题 %1 的 Read 权限</translation>
    </message>
    <message>
        <source>The broker says that you lack %1.</source>
        <translation>Broker 表示当前账号缺少：%1。</translation>
    </message>
    <message>
        <source>It will refuse those partitions. Get the rights before you stop the consumers.</source>
        <translation>Broker 将拒绝写入这些分区的位移。请先取得权限，再停止消费者。</translation>
    </message>
    <message>
        <source>An undo could not remove the first commits that this writes.</source>
        <translation>本次首次提交的位移，撤销时将无法删除。</translation>
    </message>
    <message>
        <source>That needs Delete on the group.</source>
        <translation>删除需要消费组的 Delete 权限。</translation>
    </message>
    <message>
        <source>The runbook says that order matters to this group.</source>
        <translation>运维手册注明此消费组对消息顺序有要求。</translation>
    </message>
    <message>
        <source>A key&apos;s new records will be processed before its old ones. Ask the owner first.</source>
        <translation>同一个键的新消息会先于旧消息被处理。请先询问负责人。</translation>
    </message>
    <message>
        <source>A key&apos;s later records will be processed without the skipped ones, and a replay comes after them. Ask the owner first.</source>
        <translation>同一个键的后续消息会在缺少被跳过消息的情况下处理，重放的消息则排在它们之后。请先询问负责人。</translation>
    </message>
    <message>
        <source>This cluster gives no topic ids.</source>
        <translation>此集群不提供主题 ID。</translation>
    </message>
    <message>
        <source>Check yourself that no topic was recreated since these offsets were taken.</source>
        <translation>请自行确认：取得这些位移之后，没有主题被重建过。</translation>
    </message>
    <message>
        <source>This target is the time when the records were written, and not when they were read.</source>
        <translation>这里依据的是消息的写入时间，而不是读取时间。</translation>
    </message>
    <message>
        <source>If the group was already behind then, reset it to where it stood at that time instead.</source>
        <translation>如果消费组当时已有积压，请改为重置到它在该时刻所处的位置。</translation>
    </message>
    <message>
        <source>Keys that move</source>
        <translation>将迁移的键</translation>
    </message>
    <message>
        <source>of %1 sampled, placed by %2</source>
        <translation>抽样 %1 个，按 %2 分区</translation>
    </message>
    <message>
        <source>if placed by a hash; the %1 sampled follow no known one</source>
        <translation>假设按哈希分区；抽样的 %1 个键不符合任何已知哈希</translation>
    </message>
    <message>
        <source>none of %1 sampled has a key</source>
        <translation>抽样的 %1均没有键</translation>
    </message>
    <message>
        <source>if placed by a hash; no record could be sampled</source>
        <translation>假设按哈希分区；未能抽样到消息</translation>
    </message>
    <message>
        <source>Add partitions</source>
        <translation>增加分区</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Partitions in all</source>
        <translation>分区总数</translation>
    </message>
    <message>
        <source>Topic %1 has %2 already.</source>
        <translation>主题 %1 已有 %2。</translation>
    </message>
    <message>
        <source>Give the new total. Partitions cannot be taken away.</source>
        <translation>请给出新的分区总数。分区不能减少。</translation>
    </message>
    <message>
        <source>Grow %1 from %2 to %3</source>
        <translation>将 %1 从 %2 个分区增加到 %3</translation>
    </message>
    <message>
        <source>Add %1, for good</source>
        <translation>永久增加 %1</translation>
    </message>
    <message>
        <source>Partitions</source>
        <comment>count</comment>
        <translation>分区数</translation>
    </message>
    <message>
        <source>Backlog that stays</source>
        <translation>留在原分区的积压</translation>
    </message>
    <message>
        <source>new partitions take only new records</source>
        <translation>新分区只接收新消息</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>Kafka never takes a partition away.</source>
        <translation>Kafka 不支持减少分区。</translation>
    </message>
    <message>
        <source>Clients find the new partitions when they refresh their metadata, by default within 5 min. Then add consumers.</source>
        <translation>客户端刷新元数据时会发现新分区，默认在 5 分钟内。之后再增加消费者。</translation>
    </message>
    <message>
        <source>A key that moves can be processed out of order until the old backlog is gone.</source>
        <translation>旧积压清空之前，迁移到其他分区的键可能被乱序处理。</translation>
    </message>
    <message>
        <source>Where order matters, or topics are joined by partition, drain first or switch to a new topic.</source>
        <translation>如果对顺序有要求，或主题之间按分区做 join，请先清空积压，或改用新主题。</translation>
    </message>
    <message>
        <source>The topic is compacted.</source>
        <translation>此主题启用了日志压实（compact）。</translation>
    </message>
    <message>
        <source>When a key moves, its old value stays on the old partition permanently, because no tombstone can reach it.</source>
        <translation>键迁移后，其旧值将永远留在原分区，墓碑消息也无法将其删除。</translation>
    </message>
    <message>
        <source>Still as planned</source>
        <translation>仍与方案一致</translation>
    </message>
    <message>
        <source>It has %1</source>
        <translation>现有 %1</translation>
    </message>
    <message>
        <source>%1. Preview again.</source>
        <translation>%1。请重新预览。</translation>
    </message>
    <message>
        <source>A change of this kind cannot be undone or finished.</source>
        <translation>此类变更无法撤销，也无法继续完成。</translation>
    </message>
    <message>
        <source>Plan is recent</source>
        <translation>方案未过期</translation>
    </message>
    <message>
        <source>It is over %1 old. Preview again.</source>
        <translation>方案生成已超过 %1。请重新预览。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>变更 %1</translation>
    </message>
    <message>
        <source>Change %1 has nothing to finish.</source>
        <translation>变更 %1 没有待完成的部分。</translation>
    </message>
    <message>
        <source>Change %1 has been undone already.</source>
        <translation>变更 %1 已经撤销过。</translation>
    </message>
    <message>
        <source>Change %1 wrote nothing, so there is nothing to undo.</source>
        <translation>变更 %1 未写入任何内容，无需撤销。</translation>
    </message>
    <message>
        <source>Change %1 is of a kind that cannot be undone.</source>
        <translation>变更 %1 属于无法撤销的类型。</translation>
    </message>
    <message>
        <source>Change %1 was made on another cluster.</source>
        <translation>变更 %1 是在另一个集群上执行的。</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>未做任何变更</translation>
    </message>
    <message>
        <source>Only partly applied</source>
        <translation>仅部分执行</translation>
    </message>
    <message>
        <source>Something has undone it</source>
        <translation>变更已被外部还原</translation>
    </message>
    <message>
        <source>The outcome is unknown</source>
        <translation>结果未知</translation>
    </message>
    <message>
        <source>%1 is scaled to %2 consumers, from %3</source>
        <translation>%1 的消费者已从 %3 个调整为 %2 个</translation>
    </message>
    <message>
        <source>ended by hand</source>
        <translation>已手动结束</translation>
    </message>
    <message>
        <source>its time ran out</source>
        <translation>已到期</translation>
    </message>
    <message>
        <source>stopped, as the data went stale</source>
        <translation>已停止：数据已过期</translation>
    </message>
    <message>
        <source>stopped, as a step brought nothing</source>
        <translation>已停止：某一步没有效果</translation>
    </message>
    <message>
        <source>stopped, as something undid a step</source>
        <translation>已停止：某一步被外部还原</translation>
    </message>
    <message>
        <source>stopped, as a step&apos;s consumers never came</source>
        <translation>已停止：某一步的消费者始终未到位</translation>
    </message>
    <message>
        <source>stopped, as a step was refused or failed</source>
        <translation>已停止：某一步被拒绝或失败</translation>
    </message>
    <message>
        <source>stopped, as its program ended</source>
        <translation>已停止：所在程序已退出</translation>
    </message>
    <message>
        <source>%1 is not a saved plan of a remedy.</source>
        <translation>%1 不是已保存的处置措施方案。</translation>
    </message>
    <message>
        <source>Upgrade to use it.</source>
        <translation>请升级后再使用。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已损坏。</translation>
    </message>
    <message>
        <source>Save the plan again.</source>
        <translation>请重新保存方案。</translation>
    </message>
    <message>
        <source>Made at %1</source>
        <translation>生成于 %1</translation>
    </message>
    <message>
        <source>for ever</source>
        <translation>永久</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>The settings of topic %1 cannot be read.</source>
        <translation>无法读取主题 %1 的配置。</translation>
    </message>
    <message>
        <source>It needs DescribeConfigs on the topic.</source>
        <translation>需要该主题的 DescribeConfigs 权限。</translation>
    </message>
    <message>
        <source>Extra disk, estimated</source>
        <translation>预计新增磁盘占用</translation>
    </message>
    <message>
        <source>on all replicas, growing by %1 a day</source>
        <translation>所有副本合计，每天增长 %1</translation>
    </message>
    <message>
        <source>%1 a day</source>
        <translation>每天 %1</translation>
    </message>
    <message>
        <source>on all replicas, with no end</source>
        <translation>所有副本合计，无上限</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>no record could be read to size it</source>
        <translation>读不到消息，无法估算大小</translation>
    </message>
    <message>
        <source>Extend retention</source>
        <translation>延长保留期</translation>
    </message>
    <message>
        <source>Keep for: 3d, or forever</source>
        <translation>保留时长：3d 或 forever</translation>
    </message>
    <message>
        <source>as it is</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>Partition size: 20GB or unlimited</source>
        <translation>分区大小：20GB 或 unlimited</translation>
    </message>
    <message>
        <source>Topic %1 is only compacted: retention deletes nothing there.</source>
        <translation>主题 %1 只做日志压实（compact）：保留期不会删除其中的消息。</translation>
    </message>
    <message>
        <source>Today&apos;s limits are %1 by time, and %2 by size.</source>
        <translation>当前的时间上限为 %1，大小上限为 %2。</translation>
    </message>
    <message>
        <source>That would shorten the retention of %1.</source>
        <translation>这会缩短 %1 的保留期。</translation>
    </message>
    <message>
        <source>Give a longer time or a larger size.</source>
        <translation>请给出更长的时间或更大的容量。</translation>
    </message>
    <message>
        <source>Kept for</source>
        <translation>保留时长</translation>
    </message>
    <message>
        <source>Size of each partition</source>
        <translation>每个分区的大小</translation>
    </message>
    <message>
        <source>%1, from the broker again</source>
        <translation>%1，恢复继承 Broker 的配置</translation>
    </message>
    <message>
        <source>Put the retention of %1 back to %2</source>
        <translation>将 %1 的保留期恢复为 %2</translation>
    </message>
    <message>
        <source>Shorten retention to %1</source>
        <translation>将保留期缩短至 %1</translation>
    </message>
    <message>
        <source>Older records are deleted within minutes, for good.</source>
        <translation>较旧的消息将在几分钟内被永久删除。</translation>
    </message>
    <message>
        <source>The setting was read back.</source>
        <translation>配置已回读确认。</translation>
    </message>
    <message>
        <source>Extend the retention of %1 to %2</source>
        <translation>将 %1 的保留期延长至 %2</translation>
    </message>
    <message>
        <source>Extend retention to %1</source>
        <translation>将保留期延长至 %1</translation>
    </message>
    <message>
        <source>Check the brokers&apos; disks first.</source>
        <translation>请先检查各 Broker 的磁盘。</translation>
    </message>
    <message>
        <source>The size limit, %1, can delete records sooner.</source>
        <translation>大小上限（%1）可能使消息提前被删除。</translation>
    </message>
    <message>
        <source>Raise it too.</source>
        <translation>请一并调高。</translation>
    </message>
    <message>
        <source>The time limit, %1, can delete records sooner.</source>
        <translation>时间上限（%1）可能使消息提前被删除。</translation>
    </message>
    <message>
        <source>The setting was read back. Undo it once the backlog is gone. A tool that manages the topic, such as Terraform or Strimzi, may put it back before then.</source>
        <translation>配置已回读确认。积压清空后请撤销此变更。Terraform、Strimzi 等管理该主题的工具可能会在此之前把它改回去。</translation>
    </message>
    <message>
        <source>Nobody has changed the retention</source>
        <translation>保留期未被改动</translation>
    </message>
    <message>
        <source>The retention has been changed since.</source>
        <translation>保留期此后已被改动。</translation>
    </message>
    <message>
        <source>The broker&apos;s default has become shorter than was checked, so the extension was put back at once.</source>
        <translation>Broker 的默认保留期已比检查时更短，因此已立即恢复延长后的保留期。</translation>
    </message>
    <message>
        <source>The broker&apos;s default has become shorter than was checked. Extend the retention again, now.</source>
        <translation>Broker 的默认保留期已比检查时更短。请立即重新延长保留期。</translation>
    </message>
    <message>
        <source>A broker has not said which groups it has.</source>
        <translation>有 Broker 未返回其消费组列表。</translation>
    </message>
    <message>
        <source>Group %1 cannot be read, and may be behind.</source>
        <translation>无法读取消费组 %1，它可能有积压。</translation>
    </message>
    <message>
        <source>The size of what group %1 has yet to read on %2 cannot be sampled.</source>
        <translation>无法抽样估算消费组 %1 在 %2 上未读消息的大小。</translation>
    </message>
    <message>
        <source>Group %1 has about %2 to read on %3, too near the limit of %4 or past it.</source>
        <translation>消费组 %1 在 %3 上还有约 %2 未读，过于接近或已超过 %4 的上限。</translation>
    </message>
    <message>
        <source>Deletes nothing unread</source>
        <translation>不会删除未读消息</translation>
    </message>
    <message>
        <source>Not every partition&apos;s leader answers.</source>
        <translation>部分分区的 Leader 无响应。</translation>
    </message>
    <message>
        <source>Group %1 has yet to read %2 on %3 that would be deleted. Let it catch up first.</source>
        <translation>消费组 %1 在 %3 上有 %2尚未读取，却会被删除。请先等它追平。</translation>
    </message>
    <message>
        <source>Every group is within the limit</source>
        <translation>所有消费组都在上限之内</translation>
    </message>
    <message>
        <source>Throttle producers</source>
        <translation>生产者限流</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>消费组</translation>
    </message>
    <message>
        <source>its busiest</source>
        <translation>流入最多的</translation>
    </message>
    <message>
        <source>Drain within</source>
        <translation>清空时限</translation>
    </message>
    <message>
        <source>The producers&apos; client.id</source>
        <translation>生产者的 client.id</translation>
    </message>
    <message>
        <source>The producers&apos; user</source>
        <translation>生产者的用户</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>No rate would drain this backlog: not all of it is being read by members.</source>
        <translation>无论限流到多少都无法清空：部分积压没有成员在读取。</translation>
    </message>
    <message>
        <source>Put the consumers right first.</source>
        <translation>请先让消费者恢复正常。</translation>
    </message>
    <message>
        <source>Group %1 does not read topic %2.</source>
        <translation>消费组 %1 不读取主题 %2。</translation>
    </message>
    <message>
        <source>No throttle is needed: the backlog drains within %1 as it is.</source>
        <translation>无需限流：照现状，积压可在 %1内清空。</translation>
    </message>
    <message>
        <source>Even with nothing written to %1, it takes about %2 to drain.</source>
        <translation>即使完全停止写入 %1，清空也需要约 %2。</translation>
    </message>
    <message>
        <source>Even with nothing written to %1, it does not drain.</source>
        <translation>即使完全停止写入 %1，积压也无法清空。</translation>
    </message>
    <message>
        <source>Allow longer, or add consumers.</source>
        <translation>请放宽时限，或增加消费者。</translation>
    </message>
    <message>
        <source>Lift the throttle on the producers of %1</source>
        <translation>解除对 %1 生产者的限流</translation>
    </message>
    <message>
        <source>Throttle the producers of %1 to %2/s</source>
        <translation>将 %1 的生产者限流至 %2/s</translation>
    </message>
    <message>
        <source>Records a second</source>
        <translation>每秒消息数</translation>
    </message>
    <message>
        <source>to drain within %1</source>
        <translation>以便在 %1内清空</translation>
    </message>
    <message>
        <source>Quota on each broker</source>
        <translation>每个 Broker 的配额</translation>
    </message>
    <message>
        <source>Throttled producers may block, or drop records.</source>
        <translation>被限流的生产者可能阻塞或丢弃消息。</translation>
    </message>
    <message>
        <source>Once its buffer is full a producer waits and then fails, and records that wait too long expire. Tell their owners first.</source>
        <translation>缓冲区写满后，生产者会先等待、再报错，等待过久的消息会超时作废。请先通知其负责人。</translation>
    </message>
    <message>
        <source>A quota is for a client id or user, on all of its topics.</source>
        <translation>配额针对的是客户端 ID 或用户，作用于其所有主题。</translation>
    </message>
    <message>
        <source>To lift it</source>
        <translation>解除命令</translation>
    </message>
    <message>
        <source>%1 gets %2/s, averaged over the last minute. Time to drain: %3.</source>
        <translation>%1 最近 1 分钟平均流入 %2/s。清空时间：%3。</translation>
    </message>
    <message>
        <source>The broker refused: %1</source>
        <translation>Broker 已拒绝：%1</translation>
    </message>
    <message>
        <source>The broker accepted it, but it was not read back.</source>
        <translation>Broker 已接受，但未能回读确认。</translation>
    </message>
    <message>
        <source>The topic is gone.</source>
        <translation>主题已不存在。</translation>
    </message>
    <message>
        <source>Topic %1 is internal to Kafka, so Lagwarden does not change it.</source>
        <translation>主题 %1 是 Kafka 内部主题，不予改动。</translation>
    </message>
    <message>
        <source>Same cluster and topic</source>
        <translation>集群和主题一致</translation>
    </message>
    <message>
        <source>The plan is for another cluster, %1.</source>
        <translation>此方案属于另一个集群（%1）。</translation>
    </message>
    <message>
        <source>Topic %1 has been recreated since the preview.</source>
        <translation>主题 %1 在预览后已被重建。</translation>
    </message>
    <message>
        <source>Group %1 has begun to read it since the preview.</source>
        <translation>消费组 %1 在预览后开始读取此主题。</translation>
    </message>
    <message>
        <source>Its readers are known</source>
        <translation>读取方已查明</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a topic&apos;s name.</source>
        <translation>“%1”不是有效的主题名。</translation>
    </message>
    <message>
        <source>It must be from %1 to %2.</source>
        <translation>必须在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>%1 is needed.</source>
        <translation>缺少必填项：%1。</translation>
    </message>
    <message>
        <source>Same cluster and topics</source>
        <translation>集群和主题一致</translation>
    </message>
    <message>
        <source>Topic %1 cannot be read.</source>
        <translation>无法读取主题 %1。</translation>
    </message>
    <message>
        <source>Topic %1 has been deleted or recreated since the preview.</source>
        <translation>主题 %1 在预览后已被删除或重建。</translation>
    </message>
    <message>
        <source>No topic ids here, but no log has shrunk</source>
        <translation>此集群没有主题 ID，但日志均未回退</translation>
    </message>
    <message>
        <source>Nothing has been recreated</source>
        <translation>没有主题被重建</translation>
    </message>
    <message>
        <source>Targets inside the log</source>
        <translation>目标在日志范围内</translation>
    </message>
    <message>
        <source>No leader answers for %1.</source>
        <translation>%1 的 Leader 无响应。</translation>
    </message>
    <message>
        <source>The log no longer holds the target on %1. Preview again.</source>
        <translation>%1 的目标已不在日志范围内。请重新预览。</translation>
    </message>
    <message>
        <source>The plan is over %1 old. Preview again.</source>
        <translation>方案生成已超过 %1。请重新预览。</translation>
    </message>
    <message>
        <source>No partition has changed direction</source>
        <translation>各分区的移动方向均未改变</translation>
    </message>
    <message>
        <source>The commits have moved on %1: &quot;%2&quot; has become &quot;%3&quot;. Review again.</source>
        <translation>%1 的已提交位移有变动：“%2”变成了“%3”。请重新复核。</translation>
    </message>
    <message>
        <source>Group is empty</source>
        <translation>消费组为空</translation>
    </message>
    <message>
        <source>Its state is unknown.</source>
        <translation>其状态未知。</translation>
    </message>
    <message>
        <source>Commits not moving</source>
        <translation>已提交位移不再变动</translation>
    </message>
    <message>
        <source>Timed once the group is empty.</source>
        <translation>消费组为空后开始计时。</translation>
    </message>
    <message>
        <source>Still for %1</source>
        <translation>已静止 %1</translation>
    </message>
    <message>
        <source>Still for %1 of %2.</source>
        <translation>已静止 %1，需满 %2。</translation>
    </message>
    <message>
        <source>%1 They last moved on %2.</source>
        <translation>%1最近一次变动在 %2。</translation>
    </message>
    <message>
        <source>The catch-up group needs a name of its own.</source>
        <translation>追赶消费组须使用不同于原消费组的名称。</translation>
    </message>
    <message>
        <source>There is a group &quot;%1&quot; already.</source>
        <translation>消费组“%1”已存在。</translation>
    </message>
    <message>
        <source>Choose another name: its offsets would be overwritten.</source>
        <translation>请换一个名称，否则它的位移会被覆盖。</translation>
    </message>
    <message>
        <source>No broker answers for group %1.</source>
        <translation>没有 Broker 响应对消费组 %1 的请求。</translation>
    </message>
    <message>
        <source>There are records but no commit on %1, so neither group is sure to read them.</source>
        <translation>%1 上有消息但没有已提交位移，两个消费组都不能保证读到这些消息。</translation>
    </message>
    <message>
        <source>First reset the group there, to where it should begin.</source>
        <translation>请先在这些分区上将消费组重置到应当开始的位置。</translation>
    </message>
    <message>
        <source>A Kafka Streams application cannot be split.</source>
        <translation>Kafka Streams 应用不能分流。</translation>
    </message>
    <message>
        <source>A catch-up group would not share its state.</source>
        <translation>追赶消费组无法共享它的状态。</translation>
    </message>
    <message>
        <source>Catch-up group is new</source>
        <translation>追赶消费组未被占用</translation>
    </message>
    <message>
        <source>the catch-up group could not be made: %1</source>
        <translation>无法创建追赶消费组：%1</translation>
    </message>
    <message>
        <source>it was not read back</source>
        <translation>未能回读确认</translation>
    </message>
    <message>
        <source>%1 of %2 old records are left.</source>
        <translation>旧消息共 %2 条，还剩 %1 条。</translation>
    </message>
    <message>
        <source>The catch-up group, %1, cannot be read.</source>
        <translation>无法读取追赶消费组 %1。</translation>
    </message>
    <message>
        <source>It is not known whether the old records of %1 have been processed.</source>
        <translation>无法确定 %1 的旧消息是否已处理。</translation>
    </message>
    <message>
        <source>Start the catch-up group: a copy of the consumer with group.id %1 and auto.offset.reset earliest.</source>
        <translation>请启动追赶消费组：另起一套消费者，group.id 设为 %1，auto.offset.reset 设为 earliest。</translation>
    </message>
    <message>
        <source>The catch-up group, %1, is reading. Leave it running.</source>
        <translation>追赶消费组 %1 正在读取，请保持运行。</translation>
    </message>
    <message>
        <source>%1 About %2 to go.</source>
        <translation>%1预计还需 %2。</translation>
    </message>
    <message>
        <source>Stop the catch-up group, %1, now: it has reached the split point.</source>
        <translation>请立即停止追赶消费组 %1：它已到达分流点。</translation>
    </message>
    <message>
        <source>The catch-up group, %1, is done and stopped. Its group can be deleted.</source>
        <translation>追赶消费组 %1 已完成并停止，可以删除它的消费组。</translation>
    </message>
    <message>
        <source>Records that it read past that point, which both groups have processed: %1.</source>
        <translation>越过分流点、被两个消费组重复读取：%1。</translation>
    </message>
    <message>
        <source>Retention has reached the old range: check in its log that it never reset its offsets.</source>
        <translation>保留期清理已触及旧消息区间：请查看追赶消费组的运行日志，确认它从未重置过位移。</translation>
    </message>
    <message>
        <source>Retention has deleted %1 unread.</source>
        <translation>已有 %1未经读取就因超出保留期被删除。</translation>
    </message>
    <message>
        <source>The header names no column &quot;offset&quot;.</source>
        <translation>表头中没有“offset”列。</translation>
    </message>
    <message>
        <source>The commas in the offset %1 split it into several values.</source>
        <translation>位移 %1 中的逗号把它拆成了多个值。</translation>
    </message>
    <message>
        <source>Write it as %1, or put it in quotes.</source>
        <translation>请写成 %1，或给它加上引号。</translation>
    </message>
    <message>
        <source>It has %1 values where %2 are expected.</source>
        <translation>此行有 %1 个值，应为 %2 个。</translation>
    </message>
    <message>
        <source>A row is topic,partition,offset or group,topic,partition,offset.</source>
        <translation>每行格式为 topic,partition,offset 或 group,topic,partition,offset。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a partition&apos;s number.</source>
        <translation>“%1”不是有效的分区号。</translation>
    </message>
    <message>
        <source>The offset %1 is negative.</source>
        <translation>位移 %1 是负数。</translation>
    </message>
    <message>
        <source>%1 is given both %2 and %3.</source>
        <translation>%1 同时被指定了 %2 和 %3。</translation>
    </message>
    <message>
        <source>Delete the wrong row.</source>
        <translation>请删除错误的那一行。</translation>
    </message>
    <message>
        <source>One reset takes at most %1 partitions.</source>
        <translation>一次重置最多涉及 %1 个分区。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been rounded by a spreadsheet.</source>
        <translation>“%1”已被电子表格软件舍入。</translation>
    </message>
    <message>
        <source>Format the column as a number with no decimals, and save it again.</source>
        <translation>请将该列设为不带小数的数值格式，再重新保存。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an exact whole number.</source>
        <translation>“%1”不是精确的整数。</translation>
    </message>
    <message>
        <source>Write all its digits, like 48129224.</source>
        <translation>请写出全部数位，如 48129224。</translation>
    </message>
    <message>
        <source>%1 has over %2 rows.</source>
        <translation>%1 超过 %2 行。</translation>
    </message>
    <message>
        <source>This is not a file of offsets.</source>
        <translation>这不是位移文件。</translation>
    </message>
    <message>
        <source>%1 has no row for group %2.</source>
        <translation>%1 中没有消费组 %2 的行。</translation>
    </message>
    <message>
        <source>Its first column names: %1.</source>
        <translation>其第一列的内容为：%1。</translation>
    </message>
    <message>
        <source>%1 has no offsets.</source>
        <translation>%1 中没有位移。</translation>
    </message>
    <message>
        <source>A row is topic,partition,offset.</source>
        <translation>每行格式为 topic,partition,offset。</translation>
    </message>
    <message>
        <source>It says: %1</source>
        <translation>文件内容：%1</translation>
    </message>
    <message>
        <source>the group moved, or could not be read, meanwhile</source>
        <translation>在此期间消费组有变动，或无法读取</translation>
    </message>
    <message>
        <source>%1 is not a saved reset plan.</source>
        <translation>%1 不是已保存的重置方案。</translation>
    </message>
    <message>
        <source>%1 is damaged, in %2.</source>
        <translation>%1 已损坏，出错位置：%2。</translation>
    </message>
    <message>
        <source>its group, time, target or list of partitions</source>
        <translation>消费组、时间、目标或分区列表</translation>
    </message>
    <message>
        <source>its topics</source>
        <translation>主题列表</translation>
    </message>
    <message>
        <source>entry %1 of its partitions</source>
        <translation>分区列表第 %1 项</translation>
    </message>
    <message>
        <source>its target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>%1 holds more values than any saved plan.</source>
        <translation>%1 中的值比任何已保存的计划都多。</translation>
    </message>
    <message>
        <source>%1 is not a saved plan: %2.</source>
        <translation>%1 不是已保存的方案：%2。</translation>
    </message>
    <message>
        <source>%1 was edited after it was saved.</source>
        <translation>%1 在保存后被修改过。</translation>
    </message>
    <message>
        <source>Make a new plan, and save that.</source>
        <translation>请重新生成方案并保存。</translation>
    </message>
    <message>
        <source>Record %1 is no longer owed.</source>
        <translation>消息 %1 已不再是待重放状态。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 位移 %2</translation>
    </message>
    <message>
        <source>bad record</source>
        <translation>毒消息</translation>
    </message>
    <message>
        <source>possibly processed</source>
        <translation>可能已处理</translation>
    </message>
    <message>
        <source>here</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>here and %1</source>
        <translation>本机和 %1</translation>
    </message>
    <message>
        <source>owed</source>
        <translation>待重放</translation>
    </message>
    <message>
        <source>owed; not sent: %1</source>
        <translation>待重放；未发送：%1</translation>
    </message>
    <message>
        <source>owed; may have been sent</source>
        <translation>待重放；可能已发送</translation>
    </message>
    <message>
        <source>replayed to %1, possibly twice</source>
        <translation>已重放到 %1，可能重复</translation>
    </message>
    <message>
        <source>replayed to %1</source>
        <translation>已重放到 %1</translation>
    </message>
    <message>
        <source>written off by %1: %2</source>
        <translation>已由 %1 核销：%2</translation>
    </message>
    <message>
        <source>not skipped after all</source>
        <translation>最终未跳过</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of records.</source>
        <translation>“%1”不是有效的消息编号列表。</translation>
    </message>
    <message>
        <source>Write their numbers like 12,14-20.</source>
        <translation>请按 12,14-20 的格式填写编号（用半角逗号）。</translation>
    </message>
    <message>
        <source>Name at most %1 at once.</source>
        <translation>一次最多指定 %1。</translation>
    </message>
    <message>
        <source>This computer&apos;s quarantine has no such record as %1.</source>
        <translation>本机隔离区中没有消息 %1。</translation>
    </message>
    <message>
        <source>Say why these records need no replay.</source>
        <translation>请说明这些消息为何无需重放。</translation>
    </message>
    <message>
        <source>Record %1 is not owed.</source>
        <translation>消息 %1 不是待重放状态。</translation>
    </message>
    <message>
        <source>Record %1 is still owed.</source>
        <translation>消息 %1 仍待重放。</translation>
    </message>
    <message>
        <source>Replay it or write it off first.</source>
        <translation>请先重放或核销。</translation>
    </message>
    <message>
        <source>%1 has a batch of over %2 there, which cannot be copied.</source>
        <translation>%1 在该位置有一个超过 %2 的批次，无法复制。</translation>
    </message>
    <message>
        <source>%1 may not be read: it needs Read on the topic.</source>
        <translation>无权读取 %1：需要该主题的 Read 权限。</translation>
    </message>
    <message>
        <source>%1 no longer holds those offsets.</source>
        <translation>%1 中已没有这些位移。</translation>
    </message>
    <message>
        <source>The leader of %1 does not answer.</source>
        <translation>%1 的 Leader 无响应。</translation>
    </message>
    <message>
        <source>The headers at offset %1 are malformed, so it cannot be copied exactly.</source>
        <translation>位移 %1 处的消息头格式有误，无法原样复制该消息。</translation>
    </message>
    <message>
        <source>One skip keeps at most %1, and these records are more.</source>
        <translation>一次跳过最多留存 %1，这些消息已超出。</translation>
    </message>
    <message>
        <source>%1 cannot be read from offset %2 on: a transaction may be open there.</source>
        <translation>%1 从位移 %2 起无法读取：该处可能有未结束的事务。</translation>
    </message>
    <message>
        <source>There is no copy.</source>
        <translation>没有留存的拷贝。</translation>
    </message>
    <message>
        <source>The copy is not the record that was skipped.</source>
        <translation>拷贝与被跳过的消息不一致。</translation>
    </message>
    <message>
        <source>Record %1, of group %2, is %3.</source>
        <translation>消息 %1（消费组 %2）的状态为：%3。</translation>
    </message>
    <message>
        <source>No such record is owed on this cluster.</source>
        <translation>此集群上没有符合条件的待重放消息。</translation>
    </message>
    <message>
        <source>One replay takes at most %1.</source>
        <translation>一次最多重放 %1。</translation>
    </message>
    <message>
        <source>Records still owed</source>
        <translation>消息仍待重放</translation>
    </message>
    <message>
        <source>Record %1 is %2.</source>
        <translation>消息 %1 的状态为：%2。</translation>
    </message>
    <message>
        <source>Record %1 has come back to quarantine after each of %2 replays. Fix the consumer, or write it off.</source>
        <translation>消息 %1 已重放 %2 次，每次都回到了隔离区。请修复消费者，或核销该消息。</translation>
    </message>
    <message>
        <source>This cluster&apos;s profile forbids reading the dead letters.</source>
        <translation>此集群配置禁止读取死信。</translation>
    </message>
    <message>
        <source>Replay records</source>
        <translation>重放消息</translation>
    </message>
    <message>
        <source>Records, by number: 12,14-20</source>
        <translation>消息编号，如 12,14-20</translation>
    </message>
    <message>
        <source>all that are owed</source>
        <translation>全部待重放消息</translation>
    </message>
    <message>
        <source>Skipped by group</source>
        <translation>跳过它的消费组</translation>
    </message>
    <message>
        <source>To topic</source>
        <translation>目标主题</translation>
    </message>
    <message>
        <source>where they came from</source>
        <translation>原主题</translation>
    </message>
    <message>
        <source>Tries for each</source>
        <translation>每条尝试次数</translation>
    </message>
    <message>
        <source>Stamp them with the time of sending</source>
        <translation>以发送时间作为时间戳</translation>
    </message>
    <message>
        <source>These records come from several topics: %1.</source>
        <translation>这些消息来自多个主题：%1。</translation>
    </message>
    <message>
        <source>Choose those of one, or name the topic.</source>
        <translation>请只选同一主题的消息，或指定目标主题。</translation>
    </message>
    <message>
        <source>None of its records is still owed.</source>
        <translation>其中已没有待重放的消息。</translation>
    </message>
    <message>
        <source>Replay %1 to %2</source>
        <translation>将 %1重放到 %2</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>发送 %1</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>count</comment>
        <translation>消息数</translation>
    </message>
    <message>
        <source>%1 bad, %2 possibly processed before</source>
        <translation>%1 条毒消息，%2 条此前可能已处理</translation>
    </message>
    <message>
        <source>Takes about</source>
        <translation>预计耗时</translation>
    </message>
    <message>
        <source>at %1 a second</source>
        <translation>按每秒 %1 条</translation>
    </message>
    <message>
        <source>Groups that will see them</source>
        <translation>会收到的消费组</translation>
    </message>
    <message>
        <source>Every group on %1 will see these records.</source>
        <translation>%1 上的所有消费组都会收到这些消息。</translation>
    </message>
    <message>
        <source>That includes those that have processed them already. A record that is sent cannot be taken back.</source>
        <translation>包括已经处理过它们的消费组。消息一旦发出便无法撤回。</translation>
    </message>
    <message>
        <source>The brokers have stored every record.</source>
        <translation>Broker 已存储全部消息。</translation>
    </message>
    <message>
        <source>The bad record is sent as it was.</source>
        <translation>毒消息将原样发送。</translation>
    </message>
    <message>
        <source>%1 may arrive twice.</source>
        <translation>%1可能重复送达。</translation>
    </message>
    <message>
        <source>An earlier replay was cut short while sending them.</source>
        <translation>此前的一次重放在发送它们时中断。</translation>
    </message>
    <message>
        <source>A replayed record replaces its key&apos;s newer value.</source>
        <translation>重放的消息会覆盖同一个键较新的值。</translation>
    </message>
    <message>
        <source>Their old timestamps are past half of the topic&apos;s retention.</source>
        <translation>按原时间戳计算，这些消息已超过主题保留期的一半。</translation>
    </message>
    <message>
        <source>They could be deleted before they are read. Stamp them afresh to avoid that.</source>
        <translation>它们可能在被读取前就被删除。改用新的时间戳可避免此问题。</translation>
    </message>
    <message>
        <source>%1 may have arrived twice.</source>
        <translation>%1可能已重复送达。</translation>
    </message>
    <message>
        <source>Sent: %1 of %2. In doubt: %3.</source>
        <translation>共 %2，已发送 %1 条，%3 条无法确定。</translation>
    </message>
    <message>
        <source>Record %1 could not be sent: %2.</source>
        <translation>无法发送消息 %1：%2。</translation>
    </message>
    <message>
        <source>Another replay is under way on this computer.</source>
        <translation>本机正在进行另一次重放。</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>已被停止。</translation>
    </message>
    <message>
        <source>Record %1: %2</source>
        <translation>消息 %1：%2</translation>
    </message>
    <message>
        <source>Records can be kept</source>
        <translation>消息可以留存</translation>
    </message>
    <message>
        <source>They are copied before the offset moves</source>
        <translation>先复制消息，再移动位移</translation>
    </message>
    <message>
        <source>the copy failed: %1</source>
        <translation>复制失败：%1</translation>
    </message>
    <message>
        <source>This cluster&apos;s profile forbids reading records, so none can be kept.</source>
        <translation>此集群配置禁止读取消息，因此无法留存。</translation>
    </message>
    <message>
        <source>This cluster&apos;s profile forbids copies on this computer.</source>
        <translation>此集群配置禁止在本机留存拷贝。</translation>
    </message>
    <message>
        <source>Name a dead-letter topic.</source>
        <translation>请指定死信主题。</translation>
    </message>
    <message>
        <source>The records must be kept somewhere.</source>
        <translation>这些消息必须有留存之处。</translation>
    </message>
    <message>
        <source>The only copy will lie on one broker.</source>
        <translation>唯一的拷贝将只存放在一个 Broker 上。</translation>
    </message>
    <message>
        <source>Topic %1 has no second replica in sync.</source>
        <translation>主题 %1 没有第二个同步副本。</translation>
    </message>
    <message>
        <source>Topic %1 keeps records for %2.</source>
        <translation>主题 %1 的消息保留 %2。</translation>
    </message>
    <message>
        <source>Replay them before then.</source>
        <translation>请在到期前重放。</translation>
    </message>
    <message>
        <source>No record waits on %1.</source>
        <translation>%1 上没有未读消息。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the dead-letter topic.</source>
        <translation>“%1”不能用作死信主题。</translation>
    </message>
    <message>
        <source>A dead-letter topic must exist: Lagwarden creates none.</source>
        <translation>死信主题必须已存在：Lagwarden 不会创建主题。</translation>
    </message>
    <message>
        <source>Topic %1 is compacted, so it would keep only one record of each key.</source>
        <translation>主题 %1 启用了日志压实（compact），每个键只会保留一条消息。</translation>
    </message>
    <message>
        <source>The broker says that you lack Write on topic %1.</source>
        <translation>Broker 表示当前账号缺少主题 %1 的 Write 权限。</translation>
    </message>
    <message>
        <source>The settings of topic %1 cannot be read, so Lagwarden cannot trust it with the only copy.</source>
        <translation>无法读取主题 %1 的配置，不能确定它能否保住唯一的拷贝。</translation>
    </message>
    <message>
        <source>Ask for DescribeConfigs on it.</source>
        <translation>请申请该主题的 DescribeConfigs 权限。</translation>
    </message>
    <message>
        <source>This group reads topic %1 too.</source>
        <translation>此消费组也读取主题 %1。</translation>
    </message>
    <message>
        <source>It will meet the bad record again there.</source>
        <translation>它会在该主题中再次遇到这条毒消息。</translation>
    </message>
    <message>
        <source>Bad record still unread</source>
        <translation>毒消息仍未消费</translation>
    </message>
    <message>
        <source>The commit is past offset %1, so nothing is left to skip.</source>
        <translation>已提交位移已越过位移 %1，没有可跳过的消息。</translation>
    </message>
    <message>
        <source>It lies %1 past the commit, and one skip takes at most %2.</source>
        <translation>它在已提交位移之后 %1 个位移处，而一次最多跳过 %2。</translation>
    </message>
    <message>
        <source>The commit is at %1</source>
        <translation>已提交位移：%1</translation>
    </message>
    <message>
        <source>A skip is of one partition.</source>
        <translation>一次跳过只能针对一个分区。</translation>
    </message>
    <message>
        <source>The group has no commit on %1.</source>
        <translation>消费组在 %1 上没有已提交位移。</translation>
    </message>
    <message>
        <source>Reset it to where it began reading, and then skip.</source>
        <translation>请先重置到它开始读取的位置，再跳过。</translation>
    </message>
    <message>
        <source>Offset %1 is not among the unread ones of %2, which are %3 to %4.</source>
        <translation>位移 %1 不在 %2 的未读范围（%3 到 %4）内。</translation>
    </message>
    <message>
        <source>There is no record at offset %1.</source>
        <translation>位移 %1 处没有消息。</translation>
    </message>
    <message>
        <source>It is a transaction&apos;s marker, aborted, or compacted away. Check the number.</source>
        <translation>该处是事务标记、已中止事务的消息，或已被日志压实清除。请核对位移。</translation>
    </message>
    <message>
        <source>written</source>
        <translation>已写入</translation>
    </message>
    <message>
        <source>not written</source>
        <translation>未写入</translation>
    </message>
    <message>
        <source>changed since</source>
        <translation>此后有变动</translation>
    </message>
    <message>
        <source>accepted, but not read back</source>
        <translation>已接受，但未能回读确认</translation>
    </message>
    <message>
        <source>: </source>
        <translation>：</translation>
    </message>
    <message>
        <source>Undoing change %1 would pass over records with no new copy or catch-up group.</source>
        <translation>撤销变更 %1 会越过一些消息，却没有新的拷贝或追赶消费组来承接。</translation>
    </message>
    <message>
        <source>Make the skip or the split again.</source>
        <translation>请重新执行跳过或分流。</translation>
    </message>
    <message>
        <source>Change %1 has been undone already, by change %2.</source>
        <translation>变更 %1 已被变更 %2 撤销。</translation>
    </message>
    <message>
        <source>To go back on that, undo %1.</source>
        <translation>要恢复原变更，请撤销 %1。</translation>
    </message>
    <message>
        <source>Change %1 cannot be finished: it is not proven that its records were kept or handed over.</source>
        <translation>变更 %1 无法继续完成：不能证实其消息已留存或已移交。</translation>
    </message>
    <message>
        <source>Stop the catch-up group too.</source>
        <translation>请同时停止追赶消费组。</translation>
    </message>
    <message>
        <source>What it has read will be processed again.</source>
        <translation>它已读取的消息会被再次处理。</translation>
    </message>
    <message>
        <source>Every partition of change %1 is written, so there is nothing to finish.</source>
        <translation>变更 %1 的所有分区均已写入，没有待完成的部分。</translation>
    </message>
    <message>
        <source>Kafka Streams&apos; internal topics are left out.</source>
        <translation>已排除 Kafka Streams 的内部主题。</translation>
    </message>
    <message>
        <source>No target was given for %1.</source>
        <translation>未给 %1 指定目标。</translation>
    </message>
    <message>
        <source>They stay as they are.</source>
        <translation>这些分区保持不变。</translation>
    </message>
    <message>
        <source>The file also has %1.</source>
        <translation>文件中还包含 %1。</translation>
    </message>
    <message>
        <source>They are outside the scope, and stay as they are.</source>
        <translation>这些分区不在所选范围内，保持不变。</translation>
    </message>
    <message>
        <source>The other group&apos;s commit on %1 cannot be read.</source>
        <translation>无法读取另一消费组在 %1 上的已提交位移。</translation>
    </message>
    <message>
        <source>Topic %1 has no partition %2: its last is %3.</source>
        <translation>主题 %1 没有分区 %2：最大分区号为 %3。</translation>
    </message>
    <message>
        <source>Topic %1 has been deleted and made again since then.</source>
        <translation>主题 %1 此后已被删除并重建。</translation>
    </message>
    <message>
        <source>Its old offsets mean nothing now.</source>
        <translation>它的旧位移已没有意义。</translation>
    </message>
    <message>
        <source>A target is never guessed. Wait for the broker, or leave them out.</source>
        <translation>目标绝不靠猜测得出。请等待 Broker 恢复，或排除这些分区。</translation>
    </message>
    <message>
        <source>The leader of %1 did not look the time up.</source>
        <translation>%1 的 Leader 未能按时间查找位移。</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>请重试。</translation>
    </message>
    <message>
        <source>%1 has no commit to shift.</source>
        <translation>%1 没有已提交位移，无法相对移动。</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>请将其排除。</translation>
    </message>
    <message>
        <source>There is no topic &quot;%1&quot;.</source>
        <translation>主题“%1”不存在。</translation>
    </message>
    <message>
        <source>Topic %1 cannot be read (%2).</source>
        <translation>无法读取主题 %1（%2）。</translation>
    </message>
    <message>
        <source>Try again, or leave it out.</source>
        <translation>请重试，或将其排除。</translation>
    </message>
    <message>
        <source>This cluster has no consumer group &quot;%1&quot;.</source>
        <translation>此集群中没有消费组“%1”。</translation>
    </message>
    <message>
        <source>Check the name: a reset never creates a group.</source>
        <translation>请核对名称：重置不会创建消费组。</translation>
    </message>
    <message>
        <source>Group %1 may not be read.</source>
        <translation>无权读取消费组 %1。</translation>
    </message>
    <message>
        <source>Ask for Describe on it.</source>
        <translation>请申请它的 Describe 权限。</translation>
    </message>
    <message>
        <source>The coordinator of group %1 does not answer.</source>
        <translation>消费组 %1 的协调器无响应。</translation>
    </message>
    <message>
        <source>Those offsets are from another cluster, %1.</source>
        <translation>这些位移来自另一个集群（%1）。</translation>
    </message>
    <message>
        <source>There is nothing to reset: no partition is in the scope and has a target.</source>
        <translation>没有可重置的内容：没有既在范围内又有目标的分区。</translation>
    </message>
    <message>
        <source>There is no backlog to hand over.</source>
        <translation>没有可移交的积压。</translation>
    </message>
    <message>
        <source>There is nothing to rewind: no commit lies beyond its target.</source>
        <translation>无需回退：没有已提交位移超过其目标。</translation>
    </message>
    <message>
        <source>The commits on %1 have moved since change %2.</source>
        <translation>%1 的已提交位移在变更 %2 之后已有变动。</translation>
    </message>
    <message>
        <source>This also overrides what consumers or later changes have done.</source>
        <translation>此操作还会覆盖消费者或后续变更所做的改动。</translation>
    </message>
    <message>
        <source>The first: %1</source>
        <translation>其中第一行：%1</translation>
    </message>
    <message>
        <source>The file&apos;s rows for other groups are left out.</source>
        <translation>已忽略文件中属于其他消费组的行。</translation>
    </message>
    <message>
        <source>The history does not have where this group stood at %1.</source>
        <translation>历史记录中没有此消费组在 %1 的位置。</translation>
    </message>
    <message>
        <source>The last before that is from %1.</source>
        <translation>此前最近的一次记录是在 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a topic, or a topic and its partitions.</source>
        <translation>“%1”既不是主题，也不是主题加分区。</translation>
    </message>
    <message>
        <source>Write it like orders or orders:0,1,2.</source>
        <translation>请按 orders 或 orders:0,1,2 的格式填写。</translation>
    </message>
    <message numerus="yes">
        <source>%1 records</source>
        <translation>
            <numerusform>%1 条消息</numerusform>
        </translation>
    </message>
    <message>
        <source>no commit</source>
        <translation>无提交</translation>
    </message>
    <message>
        <source>the earliest offset</source>
        <translation>最早位移</translation>
    </message>
    <message>
        <source>the latest offset</source>
        <translation>最新位移</translation>
    </message>
    <message>
        <source>offset %1</source>
        <translation>位移 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 offsets back</source>
        <translation>
            <numerusform>回退 %1 个位移处</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 offsets on</source>
        <translation>
            <numerusform>前进 %1 个位移处</numerusform>
        </translation>
    </message>
    <message>
        <source>the current offsets</source>
        <translation>当前位移</translation>
    </message>
    <message>
        <source>past offset %1</source>
        <translation>位移 %1 之后</translation>
    </message>
    <message>
        <source>live records</source>
        <translation>实时消息</translation>
    </message>
    <message>
        <source>where it stood at %1</source>
        <translation>%1 时所处的位置</translation>
    </message>
    <message>
        <source>the offsets in %1</source>
        <translation>%1 中的位移</translation>
    </message>
    <message>
        <source>the offsets of group %1</source>
        <translation>消费组 %1 的位移</translation>
    </message>
    <message>
        <source>edited offsets</source>
        <translation>手动编辑的位移</translation>
    </message>
    <message>
        <source>the offsets before change %1</source>
        <translation>变更 %1 之前的位移</translation>
    </message>
    <message>
        <source>the targets of change %1</source>
        <translation>变更 %1 的目标</translation>
    </message>
    <message>
        <source>skip of the record at offset %1</source>
        <translation>跳过位移 %1 处的消息</translation>
    </message>
    <message>
        <source>split, with %1 as the catch-up group</source>
        <translation>分流，以 %1 为追赶消费组</translation>
    </message>
    <message>
        <source>reset to %1</source>
        <translation>重置到 %1</translation>
    </message>
    <message>
        <source>Group %1 is made first, with the commits as they are then. Start a second copy of the consumer with that group.id. It reads the old range, up to these targets, while %2 goes on from them. Lagwarden says when to stop it.</source>
        <translation>先按届时的已提交位移创建消费组 %1。请用该 group.id 另行启动一套消费者，由它读取旧消息区间，直到这些目标为止；%2 则从这些目标继续。何时停止追赶消费组，Lagwarden 会提示。</translation>
    </message>
    <message>
        <source>on this computer</source>
        <translation>在本机</translation>
    </message>
    <message>
        <source>on this computer and in topic %1</source>
        <translation>在本机和主题 %1 中</translation>
    </message>
    <message>
        <source>in topic %1</source>
        <translation>在主题 %1 中</translation>
    </message>
    <message>
        <source>Every record from the commit through offset %1 is copied first, %2. The offset moves only once that copy is safe. Those before the bad one may have been processed.</source>
        <translation>从已提交位移到位移 %1（含）的每条消息都会先复制，留存%2。拷贝安全保存后才会移动位移。毒消息之前的消息可能已被处理过。</translation>
    </message>
    <message>
        <source>Quarantine and skip %1</source>
        <translation>隔离并跳过 %1</translation>
    </message>
    <message>
        <source>Hand %1 to the catch-up group</source>
        <translation>将 %1移交给追赶消费组</translation>
    </message>
    <message>
        <source>Skip %1 and replay %2</source>
        <translation>跳过 %1 条消息，重放 %2</translation>
    </message>
    <message>
        <source>Skip %1</source>
        <translation>跳过 %1</translation>
    </message>
    <message>
        <source>Replay %1</source>
        <translation>重放 %1</translation>
    </message>
    <message>
        <source>Write the offsets of %1</source>
        <translation>写入 %1的位移</translation>
    </message>
    <message>
        <source>same</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>replay</source>
        <translation>重放</translation>
    </message>
    <message>
        <source>first commit</source>
        <translation>首次提交</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>left alone</source>
        <translation>不改动</translation>
    </message>
    <message>
        <source>hand over</source>
        <translation>移交</translation>
    </message>
    <message>
        <source>next to arrive</source>
        <translation>下一条新消息</translation>
    </message>
    <message>
        <source>clamped from %1</source>
        <translation>原为 %1，已调至边界</translation>
    </message>
    <message>
        <source>outside the log</source>
        <translation>超出日志范围</translation>
    </message>
    <message>
        <source>nothing that late</source>
        <translation>该时间后无消息</translation>
    </message>
    <message>
        <source>%1 already deleted</source>
        <translation>%1 条已被删除</translation>
    </message>
    <message>
        <source>was past the end</source>
        <translation>原已超出末端</translation>
    </message>
    <message>
        <source>Time to catch up unknown: no consumer has been timed</source>
        <translation>追平时间未知：尚未测得消费者速度</translation>
    </message>
    <message>
        <source>Catches up within %1</source>
        <translation>%1内可追平</translation>
    </message>
    <message>
        <source>Time to catch up unknown: top speed shows only under backlog</source>
        <translation>追平时间未知：有积压时才能测出最高速度</translation>
    </message>
    <message>
        <source>Catches up in about %1</source>
        <translation>约 %1后追平</translation>
    </message>
    <message>
        <source>Never catches up at today&apos;s speed</source>
        <translation>按当前速度永远无法追平</translation>
    </message>
    <message>
        <source>written; no new commit yet</source>
        <translation>已写入；尚无新提交</translation>
    </message>
    <message>
        <source>resumed; next commit %1</source>
        <translation>已恢复；随后提交了 %1</translation>
    </message>
    <message>
        <source>already at %1: a quick replay, or an overwrite</source>
        <translation>已到 %1：可能是重放很快，也可能被覆盖</translation>
    </message>
    <message>
        <source>overwritten with %1</source>
        <translation>已被覆盖为 %1</translation>
    </message>
    <message>
        <source>the partitions</source>
        <translation>分区数</translation>
    </message>
    <message>
        <source>the limit on consumers</source>
        <translation>消费者数上限</translation>
    </message>
    <message>
        <source>Hold at %1: they drain the backlog in about %2.</source>
        <translation>保持 %1 个：约 %2可清空积压。</translation>
    </message>
    <message>
        <source>No room for more than %1, because of %2.</source>
        <translation>受%2所限，不能超过 %1 个。</translation>
    </message>
    <message>
        <source>More consumers will not help: %1.</source>
        <translation>增加消费者无济于事：%1。</translation>
    </message>
    <message>
        <source>Scale out from %1 to %2.</source>
        <translation>从 %1 个扩容到 %2 个。</translation>
    </message>
    <message>
        <source>With %1, the backlog drains in about %2.</source>
        <translation>达到 %1 个时，约 %2可清空积压。</translation>
    </message>
    <message>
        <source>There is room for %1 at most, and even they will not drain the whole backlog.</source>
        <translation>即使达到上限 %1 个，也无法清空全部积压。</translation>
    </message>
    <message>
        <source>Hold at %1: the backlog is small.</source>
        <translation>保持 %1 个：积压很少。</translation>
    </message>
    <message>
        <source>Hold at %1: the backlog is small, but fewer are not known to keep up.</source>
        <translation>保持 %1 个：积压很少，但不确定缩容后能否跟上。</translation>
    </message>
    <message>
        <source>Scale in from %1 to %2: the backlog is gone, and they keep up.</source>
        <translation>从 %1 个缩容到 %2 个：积压已清空，缩容后仍能跟上。</translation>
    </message>
    <message>
        <source>No advice: the group cannot be read in full.</source>
        <translation>无法给出建议：不能完整读取此消费组。</translation>
    </message>
    <message>
        <source>The group has no members to count.</source>
        <translation>此消费组没有可计数的成员。</translation>
    </message>
    <message>
        <source>No advice yet: the group is being measured, or is rebalancing.</source>
        <translation>暂无建议：消费组正在测量或再均衡。</translation>
    </message>
    <message>
        <source>Hold at %1: the backlog is under %2.</source>
        <translation>保持 %1 个：积压低于 %2。</translation>
    </message>
    <message>
        <source>No advice yet: no consumer has been timed.</source>
        <translation>暂无建议：尚未测得消费者速度。</translation>
    </message>
    <message>
        <source>Auto-scale</source>
        <translation>自动扩缩容</translation>
    </message>
    <message>
        <source>Armed for</source>
        <translation>启用时长</translation>
    </message>
    <message>
        <source>Out above a backlog of</source>
        <translation>扩容：积压高于</translation>
    </message>
    <message>
        <source>In below</source>
        <translation>缩容：低于</translation>
    </message>
    <message>
        <source>a tenth of that, to 10k</source>
        <translation>其 1/10，至多 10k</translation>
    </message>
    <message>
        <source>Downstream limit, /s</source>
        <translation>下游上限，/s</translation>
    </message>
    <message>
        <source>the runbook&apos;s</source>
        <translation>按运维手册</translation>
    </message>
    <message>
        <source>Fewest consumers</source>
        <translation>消费者数下限</translation>
    </message>
    <message>
        <source>normal, or as now</source>
        <translation>常规数或当前数</translation>
    </message>
    <message>
        <source>Most consumers</source>
        <translation>消费者数上限</translation>
    </message>
    <message>
        <source>the runbook&apos;s, or 50</source>
        <translation>按运维手册，否则 50</translation>
    </message>
    <message>
        <source>Most added in a step</source>
        <translation>每步最多增加</translation>
    </message>
    <message>
        <source>Most removed in a step</source>
        <translation>每步最多减少</translation>
    </message>
    <message>
        <source>Check every</source>
        <translation>检查间隔</translation>
    </message>
    <message>
        <source>Cool-down after a step</source>
        <translation>每步后的冷却时间</translation>
    </message>
    <message>
        <source>More consumers will not help. %1.</source>
        <translation>增加消费者无济于事。%1。</translation>
    </message>
    <message>
        <source>The fewest consumers, %1, are more than the most that fit, %2.</source>
        <translation>消费者数下限 %1 大于可容纳的上限 %2。</translation>
    </message>
    <message>
        <source>The backlog at which to scale in must be below that at which to scale out.</source>
        <translation>缩容的积压阈值必须低于扩容的积压阈值。</translation>
    </message>
    <message>
        <source>Auto-scale %1 for %2</source>
        <translation>对 %1 自动扩缩容，持续 %2</translation>
    </message>
    <message>
        <source>Arm auto-scaling for %1</source>
        <translation>启用自动扩缩容 %1</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>消费者数</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>up to %1 more or %2 fewer in a step</source>
        <translation>每步最多增加 %1 个或减少 %2 个</translation>
    </message>
    <message>
        <source>out above %1, in below %2</source>
        <translation>高于 %1 扩容，低于 %2 缩容</translation>
    </message>
    <message>
        <source>Cool-down</source>
        <translation>冷却时间</translation>
    </message>
    <message>
        <source>with a check every %1</source>
        <translation>每 %1检查一次</translation>
    </message>
    <message>
        <source>It runs the command with no further question.</source>
        <translation>将直接运行命令，不再询问。</translation>
    </message>
    <message>
        <source>It stops if a step does not help, if something undoes a step, if the data goes stale, or if Lagwarden is closed. The consumers then stay as they are.</source>
        <translation>某一步没有效果或被外部还原、数据过期，或 Lagwarden 关闭时，自动扩缩容即停止，消费者保持当时的状态。</translation>
    </message>
    <message>
        <source>It is armed for %1, and runs only while Lagwarden does.</source>
        <translation>已启用，持续 %1，且仅在 Lagwarden 运行期间有效。</translation>
    </message>
    <message>
        <source>No downstream limit is known.</source>
        <translation>下游上限未知。</translation>
    </message>
    <message>
        <source>Only the maximum number of consumers and the number of partitions limit it.</source>
        <translation>扩容只受消费者数上限和分区数的限制。</translation>
    </message>
    <message>
        <source>Not armed already</source>
        <translation>未重复启用</translation>
    </message>
    <message>
        <source>Switch off the auto-scaling that runs first.</source>
        <translation>请先停用正在运行的自动扩缩容。</translation>
    </message>
    <message>
        <source>Cooling down after the step to %1.</source>
        <translation>已调整到 %1 个，冷却中。</translation>
    </message>
    <message>
        <source>Making sure that the consumers are reading, before any are added.</source>
        <translation>扩容前，正在确认消费者确实在读取。</translation>
    </message>
    <message>
        <source>Command is the runbook&apos;s</source>
        <translation>命令与运维手册一致</translation>
    </message>
    <message>
        <source>The command, or a file that it names, has changed since the preview.</source>
        <translation>命令或它引用的文件在预览后已有变化。</translation>
    </message>
    <message>
        <source>A drill runs none</source>
        <translation>演练不运行命令</translation>
    </message>
    <message>
        <source>Members afterwards: %1.</source>
        <translation>之后的成员数：%1。</translation>
    </message>
    <message>
        <source>The runbook&apos;s command, which runs on this computer with no shell</source>
        <translation>运维手册中的命令，将在本机运行，不经过 shell</translation>
    </message>
    <message>
        <source>A drill runs no command.</source>
        <translation>演练不运行命令。</translation>
    </message>
    <message>
        <source>Its simulated consumers obey instead.</source>
        <translation>改由模拟的消费者响应。</translation>
    </message>
    <message>
        <source>Stop consumers</source>
        <translation>停止消费者</translation>
    </message>
    <message>
        <source>Start consumers</source>
        <translation>启动消费者</translation>
    </message>
    <message>
        <source>Stop the consumers of %1</source>
        <translation>停止 %1 的消费者</translation>
    </message>
    <message>
        <source>Start the consumers of %1</source>
        <translation>启动 %1 的消费者</translation>
    </message>
    <message>
        <source>Stop the consumers</source>
        <translation>停止消费者</translation>
    </message>
    <message>
        <source>Start the consumers</source>
        <translation>启动消费者</translation>
    </message>
    <message>
        <source>Nothing reads for this group until they are started.</source>
        <translation>重新启动消费者之前，此消费组不会读取任何消息。</translation>
    </message>
    <message>
        <source>The members should join shortly.</source>
        <translation>成员应该很快会加入。</translation>
    </message>
    <message>
        <source>There is no fresh data on group %1.</source>
        <translation>没有消费组 %1 的最新数据。</translation>
    </message>
    <message>
        <source>Its rates are still being measured.</source>
        <translation>其速率仍在测量中。</translation>
    </message>
    <message>
        <source>Watch it a little longer.</source>
        <translation>请再观察一会儿。</translation>
    </message>
    <message>
        <source>The members of group %1 cannot be read.</source>
        <translation>无法读取消费组 %1 的成员。</translation>
    </message>
    <message>
        <source>Same cluster and group</source>
        <translation>集群和消费组一致</translation>
    </message>
    <message>
        <source>Within the limits</source>
        <translation>未超出限制</translation>
    </message>
    <message>
        <source>Each replica brings %1 members, so the number must be a multiple of that.</source>
        <translation>每个部署副本带有 %1 个成员，因此数量必须是它的倍数。</translation>
    </message>
    <message>
        <source>The group reads %1, and more consumers than that would sit idle.</source>
        <translation>消费组读取 %1，超出此数的消费者会闲置。</translation>
    </message>
    <message>
        <source>The runbook allows at most %1 consumers.</source>
        <translation>运维手册最多允许 %1 个消费者。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>consumers on partitions</comment>
        <translation>%1 个消费者，%2</translation>
    </message>
    <message>
        <source>Members now: %1.</source>
        <translation>当前成员数：%1。</translation>
    </message>
    <message>
        <source>%1 Preview again.</source>
        <translation>%1请重新预览。</translation>
    </message>
    <message>
        <source>Auto-scaling still armed</source>
        <translation>自动扩缩容仍启用</translation>
    </message>
    <message>
        <source>It has been switched off.</source>
        <translation>已被停用。</translation>
    </message>
    <message>
        <source>Scale consumers</source>
        <translation>消费者扩缩容</translation>
    </message>
    <message>
        <source>as advised</source>
        <translation>按建议</translation>
    </message>
    <message>
        <source>This job commits without joining, so it has no members to count.</source>
        <translation>此作业只提交位移而不加入消费组，因此没有可计数的成员。</translation>
    </message>
    <message>
        <source>Set its parallelism where it is deployed.</source>
        <translation>请在部署它的地方设置并行度。</translation>
    </message>
    <message>
        <source>To scale anyway, give the number of consumers.</source>
        <translation>如仍要扩缩容，请指定消费者数。</translation>
    </message>
    <message>
        <source>The group has that many members already.</source>
        <translation>消费组的成员数已是这个数量。</translation>
    </message>
    <message>
        <source>There were no consumers before it.</source>
        <translation>该变更之前没有消费者。</translation>
    </message>
    <message>
        <source>To stop them, use the stop command.</source>
        <translation>要停止消费者，请使用停止命令。</translation>
    </message>
    <message>
        <source>Auto-scale %1 from %2 to %3</source>
        <translation>将 %1 从 %2 个自动调整为 %3</translation>
    </message>
    <message>
        <source>Scale %1 from %2 to %3</source>
        <translation>将 %1 从 %2 个调整为 %3</translation>
    </message>
    <message>
        <source>Scale to %1</source>
        <translation>调整为 %1</translation>
    </message>
    <message>
        <source>%1 to a replica</source>
        <translation>每个部署副本 %1 个</translation>
    </message>
    <message>
        <source>the group pauses while it rebalances</source>
        <translation>再均衡期间消费组会暂停</translation>
    </message>
    <message>
        <source>The members should follow shortly.</source>
        <translation>成员数应该很快会随之变化。</translation>
    </message>
    <message>
        <source>Time to drain</source>
        <translation>清空时间</translation>
    </message>
    <message>
        <source>if each is as fast as today&apos;s</source>
        <translation>假设每个消费者都保持当前速度</translation>
    </message>
    <message>
        <source>too few, at today&apos;s speed</source>
        <translation>按当前速度，数量不够</translation>
    </message>
    <message>
        <source>Load downstream</source>
        <translation>下游负载</translation>
    </message>
    <message>
        <source>at most; it is %1/s now</source>
        <translation>最大值；当前为 %1/s</translation>
    </message>
    <message>
        <source>%1: more consumers will not help.</source>
        <translation>%1：增加消费者无济于事。</translation>
    </message>
    <message>
        <source>They can read more than the runbook&apos;s downstream limit, %1/s.</source>
        <translation>这些消费者的读取速率可能超过运维手册中的下游上限 %1/s。</translation>
    </message>
    <message>
        <source>Add fewer.</source>
        <translation>请少加一些。</translation>
    </message>
    <message>
        <source>This is a large step.</source>
        <translation>这一步幅度较大。</translation>
    </message>
    <message>
        <source>Add at most five at a time, and see whether downstream holds.</source>
        <translation>每次最多增加 5 个，并观察下游能否承受。</translation>
    </message>
    <message>
        <source>Members: %1 of %2.</source>
        <translation>成员：现有 %1 个，目标 %2 个。</translation>
    </message>
    <message>
        <source>The group reads %1/s.</source>
        <translation>消费组的读取速率为 %1/s。</translation>
    </message>
    <message>
        <source>It went from %1/s to %2/s.</source>
        <translation>从 %1/s 变为 %2/s。</translation>
    </message>
    <message>
        <source>KEDA, an HPA or Argo CD will undo a plain kubectl scale. Change their own settings instead.</source>
        <translation>KEDA、HPA 或 Argo CD 会还原直接执行的 kubectl scale：请改为修改它们所依据的配置。</translation>
    </message>
    <message>
        <source>Waiting for the members</source>
        <translation>正在等待成员到位</translation>
    </message>
    <message>
        <source>The members are there</source>
        <translation>成员已到位</translation>
    </message>
    <message>
        <source>Measuring their throughput.</source>
        <translation>正在测量吞吐量。</translation>
    </message>
    <message>
        <source>Throughput rose</source>
        <translation>吞吐量已提升</translation>
    </message>
    <message>
        <source>There is no earlier rate to compare.</source>
        <translation>没有此前的速率可供比较。</translation>
    </message>
    <message>
        <source>The group keeps up</source>
        <translation>消费组跟得上</translation>
    </message>
    <message>
        <source>Throughput did not rise</source>
        <translation>吞吐量未提升</translation>
    </message>
    <message>
        <source>The bottleneck lies elsewhere: look downstream.</source>
        <translation>瓶颈在别处：请排查下游。</translation>
    </message>
    <message>
        <source>The group now falls behind</source>
        <translation>消费组现在跟不上了</translation>
    </message>
    <message>
        <source>Something undid the change</source>
        <translation>变更已被外部还原</translation>
    </message>
    <message>
        <source>The members never came</source>
        <translation>成员始终未到位</translation>
    </message>
    <message>
        <source>Backup can be saved</source>
        <translation>备份可以保存</translation>
    </message>
    <message>
        <source>It is written just before the change</source>
        <translation>将在变更前一刻写入</translation>
    </message>
    <message>
        <source>Plan not used before</source>
        <translation>方案未使用过</translation>
    </message>
    <message>
        <source>It was applied as change %1. Make a new plan.</source>
        <translation>此方案已作为变更 %1 执行过。请生成新方案。</translation>
    </message>
    <message>
        <source>No other change under way</source>
        <translation>没有其他进行中的变更</translation>
    </message>
    <message>
        <source>Another Lagwarden on this computer is changing the same group or topic.</source>
        <translation>本机上的另一个 Lagwarden 正在变更同一消费组或主题。</translation>
    </message>
    <message>
        <source>Cluster answers</source>
        <translation>集群有响应</translation>
    </message>
    <message>
        <source>Backlog by partition</source>
        <translation>各分区积压量</translation>
    </message>
    <message>
        <source>log scale, ≤ %1</source>
        <translation>对数刻度，≤ %1</translation>
    </message>
    <message>
        <source>Backlog, records</source>
        <translation>积压量（条）</translation>
    </message>
    <message>
        <source>Oldest unread, minutes</source>
        <translation>最早未读（分钟）</translation>
    </message>
    <message>
        <source>Oldest unread, seconds</source>
        <translation>最早未读（秒）</translation>
    </message>
    <message>
        <source>Rate, records/s</source>
        <translation>速率（条/s）</translation>
    </message>
    <message>
        <source>In</source>
        <translation>流入</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>流出</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Alarm on the age of the oldest unread record: this ran for %1 before it was declared.</source>
        <translation>为最早未读消息的延迟设置告警：本次故障持续了 %1 才被宣布。</translation>
    </message>
    <message>
        <source>Check that an alarm on the age of the oldest unread record would catch this.</source>
        <translation>检查针对最早未读消息延迟的告警能否发现此类故障。</translation>
    </message>
    <message>
        <source>Bound the retries, and add a dead-letter queue.</source>
        <translation>限制重试次数，并增加死信队列。</translation>
    </message>
    <message>
        <source>Run a capacity test with each release, downstream included.</source>
        <translation>每次发布都做容量测试，包括下游。</translation>
    </message>
    <message>
        <source>Add headroom: the peak should use at most 70% of capacity.</source>
        <translation>增加余量：峰值最多只应占用容量的 70%。</translation>
    </message>
    <message>
        <source>Spread the hot key over more partitions.</source>
        <translation>将热点键分散到更多分区。</translation>
    </message>
    <message>
        <source>Give the consumers stable instance ids and shorter polls.</source>
        <translation>为消费者设置固定的实例 ID，并缩短每轮 poll 的耗时。</translation>
    </message>
    <message>
        <source>Make the retention outlast the longest recovery.</source>
        <translation>使保留期长于最长的恢复时间。</translation>
    </message>
    <message>
        <source>Write a runbook for %1.</source>
        <translation>为 %1 编写运维手册。</translation>
    </message>
    <message>
        <source>Rehearse this incident in a drill.</source>
        <translation>针对本次故障做一次演练。</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Which services and users felt it, and how?</source>
        <translation>哪些服务和用户受到了影响？有何影响？</translation>
    </message>
    <message>
        <source>Direct cause</source>
        <translation>直接原因</translation>
    </message>
    <message>
        <source>What set it off?</source>
        <translation>是什么触发了故障？</translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation>根本原因</translation>
    </message>
    <message>
        <source>Why could that happen, and why did nothing stop it?</source>
        <translation>为什么会发生？为什么没有任何机制拦住它？</translation>
    </message>
    <message>
        <source>Losses, doubles and compensation</source>
        <translation>丢失、重复与补偿</translation>
    </message>
    <message>
        <source>Was anything lost or processed twice, and how was it made good?</source>
        <translation>是否有消息丢失或被重复处理？是如何补救的？</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>待办</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>%1 %2 s</source>
        <translation>%1 %2 秒</translation>
    </message>
    <message>
        <source>Postmortem: %1</source>
        <translation>复盘报告：%1</translation>
    </message>
    <message>
        <source>This was a drill, on a simulated cluster.</source>
        <translation>这是在模拟集群上进行的演练。</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>At least %1, at %2</source>
        <translation>至少 %1，出现于 %2</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1，出现于 %2</translation>
    </message>
    <message>
        <source>, in %1</source>
        <translation>，消费组 %1</translation>
    </message>
    <message>
        <source>None seen to be late</source>
        <translation>未发现延迟的消息</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>About %1 or more, on %2 of %3 partitions</source>
        <translation>约 %1 或更多，涉及 %2/%3 个分区</translation>
    </message>
    <message>
        <source>About %1, on %2 of %3 partitions</source>
        <translation>约 %1，涉及 %2/%3 个分区</translation>
    </message>
    <message>
        <source>To fill in: %1</source>
        <translation>待填写：%1</translation>
    </message>
    <message numerus="yes">
        <source>At least %1 offsets</source>
        <translation>
            <numerusform>至少 %1 个位移</numerusform>
        </translation>
    </message>
    <message>
        <source>None seen</source>
        <translation>未发现</translation>
    </message>
    <message>
        <source>%1; %2 before the start</source>
        <translation>%1；开始前另有 %2 个位移</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>消费组</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>指挥官</translation>
    </message>
    <message>
        <source>Not ended; measured until %1</source>
        <translation>尚未结束；测量截至 %1</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>Records affected</source>
        <translation>受影响的消息</translation>
    </message>
    <message>
        <source>Peak backlog</source>
        <translation>积压峰值</translation>
    </message>
    <message>
        <source>Longest delay</source>
        <translation>最长延迟</translation>
    </message>
    <message>
        <source>Expired unread</source>
        <translation>未读即过期</translation>
    </message>
    <message>
        <source>Jumped over</source>
        <translation>跳变漏读</translation>
    </message>
    <message>
        <source>Skipped by resets</source>
        <translation>因重置而跳过</translation>
    </message>
    <message>
        <source>Replayed by resets</source>
        <translation>因重置而重放</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Times are in %1. Records affected are those waiting at the start or written until the end, on partitions that were over 30 s and two commits late at some time. They are counted as offsets, and once for each group. Offsets cannot show records that consumers processed twice.</source>
        <translation>时间均为%1。受影响的消息指开始时正在等待或结束前写入的消息，且所在分区曾延迟超过 30 秒和两次提交。它们按位移计数，每个消费组各计一次。位移无法反映被消费者重复处理的消息。</translation>
    </message>
    <message>
        <source>Other groups in the recording: %1.</source>
        <translation>录制文件中另有 %1 个消费组。</translation>
    </message>
    <message>
        <source>%1/s on average, %2/s at most</source>
        <translation>平均 %1/s，最高 %2/s</translation>
    </message>
    <message>
        <source>%1/s at most</source>
        <translation>最高 %1/s</translation>
    </message>
    <message>
        <source>%1; %2 at the end</source>
        <translation>%1；结束时为 %2</translation>
    </message>
    <message>
        <source>%1; the SLA is %2</source>
        <translation>%1；SLA 为 %2</translation>
    </message>
    <message>
        <source>Business owner</source>
        <translation>业务负责人</translation>
    </message>
    <message>
        <source>Technical owner</source>
        <translation>技术负责人</translation>
    </message>
    <message>
        <source>Symptoms</source>
        <translation>现象</translation>
    </message>
    <message>
        <source>Graphs of %1</source>
        <translation>%1 的图表</translation>
    </message>
    <message>
        <source>Numbers refer to the timeline. A hatch means no data, and a solid upright line is the start.</source>
        <translation>数字对应时间线中的编号。斜线阴影表示无数据，竖实线表示开始时间。</translation>
    </message>
    <message>
        <source>It was not watched for %1, so the true peaks may be higher.</source>
        <translation>其间有 %1 未监测，实际峰值可能更高。</translation>
    </message>
    <message>
        <source>The earliest part comes from thinned history: its peaks are right, their times are coarse, and averages leave it out.</source>
        <translation>最早的一段来自降采样的历史记录：峰值准确，但其时间较粗略，且这一段不计入平均值。</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>For</source>
        <translation>持续</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Time per record</source>
        <translation>单条耗时</translation>
    </message>
    <message>
        <source>Release check</source>
        <translation>发布检查</translation>
    </message>
    <message>
        <source>What the offsets showed</source>
        <translation>位移反映的情况</translation>
    </message>
    <message>
        <source>No finding was made.</source>
        <translation>没有诊断结果。</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>处置过程</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>No step was recorded.</source>
        <translation>未记录任何步骤。</translation>
    </message>
    <message>
        <source>Not confirmed: %1.</source>
        <translation>未确认：%1。</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Later events, which the replay shows: %1.</source>
        <translation>其后还有 %1 个事件，可在回放中查看。</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>改进项</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>改进项</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Assess</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Stop the bleeding</source>
        <translation>止血</translation>
    </message>
    <message>
        <source>Add capacity</source>
        <translation>扩容</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Show the graphs</source>
        <translation>查看图表</translation>
    </message>
    <message>
        <source>Show partitions</source>
        <translation>查看分区</translation>
    </message>
    <message>
        <source>Show members</source>
        <translation>查看成员</translation>
    </message>
    <message>
        <source>Show topics</source>
        <translation>查看主题</translation>
    </message>
    <message>
        <source>Show brokers</source>
        <translation>查看 Broker</translation>
    </message>
    <message>
        <source>Inspect records</source>
        <translation>查看消息</translation>
    </message>
    <message>
        <source>Find the hot key</source>
        <translation>查找热点键</translation>
    </message>
    <message>
        <source>Open calculator</source>
        <translation>打开计算器</translation>
    </message>
    <message>
        <source>Reset offsets…</source>
        <translation>重置位移…</translation>
    </message>
    <message>
        <source>Mark a deploy…</source>
        <translation>标记发布…</translation>
    </message>
    <message>
        <source>Open runbook…</source>
        <translation>打开运维手册…</translation>
    </message>
    <message>
        <source>Postmortem…</source>
        <translation>复盘报告…</translation>
    </message>
    <message>
        <source>Quarantine list…</source>
        <translation>隔离区列表…</translation>
    </message>
    <message>
        <source>Changes in force…</source>
        <translation>生效中的变更…</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>检查清单</translation>
    </message>
    <message>
        <source>A checklist has a version, a title and [[item]] tables.</source>
        <translation>检查清单由 version、title 和若干 [[item]] 表组成。</translation>
    </message>
    <message>
        <source>%1 has no [[item]].</source>
        <translation>%1 中没有 [[item]]。</translation>
    </message>
    <message>
        <source>No runbook gives group %1 a %2.</source>
        <translation>没有运维手册为消费组 %1 设置 %2。</translation>
    </message>
    <message>
        <source>Set one: Incident, Group&apos;s runbook.</source>
        <translation>请在“故障事件”菜单的“消费组运维手册”中设置。</translation>
    </message>
    <message>
        <source>The runbook&apos;s scale_command has no place for the number.</source>
        <translation>运维手册的 scale_command 中没有数量占位符。</translation>
    </message>
    <message>
        <source>Write {replicas} or {consumers} in an argument.</source>
        <translation>请在某个参数中写入 {replicas} 或 {consumers}。</translation>
    </message>
    <message>
        <source>%1 could not be started: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>The command was killed after %1.</source>
        <translation>命令运行 %1 后被强制终止。</translation>
    </message>
    <message>
        <source>The command crashed.</source>
        <translation>命令已崩溃。</translation>
    </message>
    <message>
        <source>The command exited with %1.</source>
        <translation>命令已退出，退出码为 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here.</source>
        <translation>此处无法识别“%1”。</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>可用的值：%1。</translation>
    </message>
    <message>
        <source>An item has no setting &quot;%1&quot;.</source>
        <translation>检查项没有“%1”这项设置。</translation>
    </message>
    <message>
        <source>Its settings are title, how, phase, id, live, opens, when, first_for and harmful_with. The file&apos;s own settings go above the first item.</source>
        <translation>可用的设置有 title、how、phase、id、live、opens、when、first_for 和 harmful_with。文件自身的设置须写在第一个检查项之前。</translation>
    </message>
    <message>
        <source>Begin each item with the line [[item]].</source>
        <translation>每个检查项须以一行 [[item]] 开头。</translation>
    </message>
    <message>
        <source>A file may have at most %1 items.</source>
        <translation>一个文件最多只能有 %1 个检查项。</translation>
    </message>
    <message>
        <source>This item needs a title.</source>
        <translation>此检查项缺少 title。</translation>
    </message>
    <message>
        <source>An earlier item has the same id, &quot;%1&quot;.</source>
        <translation>前面已有检查项使用了相同的 id“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a web address.</source>
        <translation>“%1”不是网址。</translation>
    </message>
    <message>
        <source>A link begins with https:// or http://.</source>
        <translation>链接须以 https:// 或 http:// 开头。</translation>
    </message>
    <message>
        <source>The settings are %1.</source>
        <translation>可用的设置有 %1。</translation>
    </message>
    <message>
        <source>A command is a list: the program, then each argument.</source>
        <translation>命令须写成列表：先是程序，再是各个参数。</translation>
    </message>
    <message>
        <source>For example: [&quot;kubectl&quot;, &quot;scale&quot;, &quot;--replicas=0&quot;].</source>
        <translation>例如：[&quot;kubectl&quot;, &quot;scale&quot;, &quot;--replicas=0&quot;]。</translation>
    </message>
    <message>
        <source>A query has no setting &quot;%1&quot;.</source>
        <translation>查询没有“%1”这项设置。</translation>
    </message>
    <message>
        <source>Its settings are name, promql, unit, item, bad_above and bad_below.</source>
        <translation>可用的设置有 name、promql、unit、item、bad_above 和 bad_below。</translation>
    </message>
    <message>
        <source>Begin each query with the line [[query]].</source>
        <translation>每个查询须以一行 [[query]] 开头。</translation>
    </message>
    <message>
        <source>A runbook may have at most %1 queries.</source>
        <translation>一份运维手册最多只能有 %1 个查询。</translation>
    </message>
    <message>
        <source>A query needs a name and its promql.</source>
        <translation>查询必须有 name 和 promql。</translation>
    </message>
    <message>
        <source>Only on cluster</source>
        <translation>仅限集群</translation>
    </message>
    <message>
        <source>Kafka owner</source>
        <translation>Kafka 负责人</translation>
    </message>
    <message>
        <source>Downstream owner</source>
        <translation>下游负责人</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Protected: money, orders or stock</source>
        <translation>受保护：资金、订单或库存</translation>
    </message>
    <message>
        <source>Normal production, /s</source>
        <translation>平时生产速率，/s</translation>
    </message>
    <message>
        <source>Peak production, /s</source>
        <translation>峰值生产速率，/s</translation>
    </message>
    <message>
        <source>One consumer&apos;s rate, /s</source>
        <translation>单个消费者速率，/s</translation>
    </message>
    <message>
        <source>Normal consumers</source>
        <translation>平时消费者数</translation>
    </message>
    <message>
        <source>Members per replica</source>
        <translation>每副本成员数</translation>
    </message>
    <message>
        <source>Delay SLA</source>
        <translation>延迟 SLA</translation>
    </message>
    <message>
        <source>Commit interval</source>
        <translation>提交间隔</translation>
    </message>
    <message>
        <source>Command to stop</source>
        <translation>停止命令</translation>
    </message>
    <message>
        <source>Command to start</source>
        <translation>启动命令</translation>
    </message>
    <message>
        <source>Command to scale</source>
        <translation>扩缩容命令</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>%1 does not name its group.</source>
        <translation>%1 未指定消费组。</translation>
    </message>
    <message>
        <source>Add the line: group = &quot;NAME&quot;</source>
        <translation>请添加一行：group = &quot;NAME&quot;</translation>
    </message>
    <message>
        <source># Steps of this group&apos;s own join the checklist of its incidents:
# [[item]]
# phase = &quot;stop&quot;
# title = &quot;Switch off the enrichment call&quot;
# how = &quot;Set the flag in the admin console.&quot;
</source>
        <translation># 本消费组自己的步骤会加入其故障的检查清单：
# [[item]]
# phase = &quot;stop&quot;
# title = &quot;关闭数据补全调用&quot;
# how = &quot;在管理控制台中设置开关。&quot;
</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>该文件</translation>
    </message>
    <message>
        <source>%1 and %2 are both the runbook of &quot;%3&quot;.</source>
        <translation>%1 和 %2 都是“%3”的运维手册。</translation>
    </message>
    <message>
        <source>Remove one, or give each its cluster.</source>
        <translation>请删除其中一个，或分别为其指定 cluster。</translation>
    </message>
    <message>
        <source>%1 is not a Lagwarden file of this kind.</source>
        <translation>%1 不是此类型的 Lagwarden 文件。</translation>
    </message>
    <message>
        <source>%1 is not a Lagwarden file.</source>
        <translation>%1 不是 Lagwarden 文件。</translation>
    </message>
    <message>
        <source>Move it away.</source>
        <translation>请将其移走。</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>无法使用 %1：%2。</translation>
    </message>
    <message>
        <source>The file is damaged. Keep a copy, and move it away.</source>
        <translation>文件已损坏。请保留一份副本，然后把它移走。</translation>
    </message>
    <message>
        <source>Check the free space, and the permissions of the file and its folder.</source>
        <translation>请检查剩余空间，以及该文件和所在文件夹的权限。</translation>
    </message>
    <message>
        <source>History is not being pruned: %1 in settings.ini is wrong. %2</source>
        <translation>历史记录已停止清理：settings.ini 中的 %1 有误。%2</translation>
    </message>
    <message>
        <source>Set it anew under Tools, Settings.</source>
        <translation>请在“工具 &gt; 设置”中重新设置。</translation>
    </message>
    <message>
        <source>History is not being saved. %1</source>
        <translation>历史记录目前未在保存。%1</translation>
    </message>
    <message>
        <source>No alarms. They are raised for as long as Lagwarden is open.</source>
        <translation>没有告警。只要 Lagwarden 开着，就会按规则触发告警。</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Shelve ▾</source>
        <translation>屏蔽 ▾</translation>
    </message>
    <message>
        <source>Mute…</source>
        <translation>静音…</translation>
    </message>
    <message>
        <source>Declare incident</source>
        <translation>宣布故障事件</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>go to</comment>
        <translation>查看</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Since, %1</source>
        <translation>开始于（%1）</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>规则…</translation>
    </message>
    <message>
        <source>Webhooks…</source>
        <translation>Webhook…</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Until…</source>
        <translation>直到…</translation>
    </message>
    <message>
        <source>Take off the shelf</source>
        <translation>取消屏蔽</translation>
    </message>
    <message>
        <source>Shelve until</source>
        <translation>屏蔽至</translation>
    </message>
    <message>
        <source>Shelve</source>
        <translation>屏蔽</translation>
    </message>
    <message>
        <source>Silent for %1, even if it worsens.</source>
        <translation>%1内不再通知，即使情况恶化。</translation>
    </message>
    <message>
        <source>Choose a time within the next 30 days.</source>
        <translation>请选择未来 30 天内的时间。</translation>
    </message>
    <message>
        <source>%1 new, check alarms</source>
        <translation>%1 个新告警，检查设置</translation>
    </message>
    <message>
        <source>%1 unacknowledged</source>
        <translation>%1 个未确认</translation>
    </message>
    <message>
        <source>Check alarms</source>
        <translation>检查告警设置</translation>
    </message>
    <message>
        <source>No alarms</source>
        <translation>无告警</translation>
    </message>
    <message>
        <source>Show alarms</source>
        <translation>显示告警</translation>
    </message>
    <message>
        <source>Acknowledge all</source>
        <translation>全部确认</translation>
    </message>
    <message>
        <source>Lagwarden: %1</source>
        <translation>Lagwarden：%1</translation>
    </message>
    <message>
        <source>New pattern</source>
        <translation>新匹配模式</translation>
    </message>
    <message>
        <source>%1 (muted)</source>
        <translation>%1（已静音）</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Groups that match</source>
        <translation>匹配的消费组</translation>
    </message>
    <message>
        <source>Mute: raise no alarm for them</source>
        <translation>静音：不为其触发告警</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Alarm rules</source>
        <translation>告警规则</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Add pattern</source>
        <translation>添加模式</translation>
    </message>
    <message>
        <source>The first pattern that matches applies</source>
        <translation>以第一个匹配的模式为准</translation>
    </message>
    <message>
        <source>Tiers: alarm when over</source>
        <translation>分级阈值：超过即告警</translation>
    </message>
    <message>
        <source>Notice, while the group falls behind</source>
        <translation>提示；仅在消费组持续落后时</translation>
    </message>
    <message>
        <source>Critical if even the maximum number of consumers could not drain it</source>
        <translation>严重：消费者加到上限也无法按时清空</translation>
    </message>
    <message>
        <source>How long a value must stay past a threshold before the alarm changes</source>
        <translation>数值须持续高于或低于阈值这么久，才会触发或解除</translation>
    </message>
    <message>
        <source>An alarm clears at this share of its threshold, so that it does not flap</source>
        <translation>占阈值的比例，避免数值在阈值附近时反复告警</translation>
    </message>
    <message>
        <source>Unacknowledged warnings and worse, up to three times</source>
        <translation>针对未确认的警告及以上级别，最多三次</translation>
    </message>
    <message>
        <source>Critical, for the whole cluster</source>
        <translation>严重；针对整个集群</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>时机</translation>
    </message>
    <message>
        <source>Early warnings</source>
        <translation>预警</translation>
    </message>
    <message>
        <source>no pattern</source>
        <translation>无匹配模式</translation>
    </message>
    <message>
        <source>such as billing-*</source>
        <translation>如 billing-*</translation>
    </message>
    <message>
        <source>It applies to no group of the open clusters.</source>
        <translation>不适用于已打开集群中的任何消费组。</translation>
    </message>
    <message>
        <source>Applies to %1.</source>
        <translation>适用于 %1。</translation>
    </message>
    <message>
        <source>An empty field keeps the grey value; type &quot;off&quot; for none.</source>
        <translation>留空则沿用灰色的值；输入“off”可关闭该项。</translation>
    </message>
    <message>
        <source>The file has changed on disk since it was opened.</source>
        <translation>文件打开后，磁盘上的内容已被修改。</translation>
    </message>
    <message>
        <source>Open the rules again.</source>
        <translation>请重新打开规则。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>请求头</translation>
    </message>
    <message>
        <source>Optional, such as Authorization: Bearer ${TOKEN}</source>
        <translation>可选，如 Authorization: Bearer ${TOKEN}</translation>
    </message>
    <message>
        <source>Only alarms that have escalated, as for a second on-call</source>
        <translation>仅发送已升级上报的告警，如发给二线值班</translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation>发送测试</translation>
    </message>
    <message>
        <source>Webhooks</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>Add webhook</source>
        <translation>添加 Webhook</translation>
    </message>
    <message>
        <source>Webhook %1</source>
        <translation>Webhook %1</translation>
    </message>
    <message>
        <source>Generic JSON</source>
        <translation>通用 JSON</translation>
    </message>
    <message>
        <source>My own JSON body</source>
        <translation>自定义 JSON</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>最低级别</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>请求体</translation>
    </message>
    <message>
        <source>Fields: %1</source>
        <translation>字段：%1</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>发送中…</translation>
    </message>
    <message>
        <source>Not delivered. %1</source>
        <translation>未送达。%1</translation>
    </message>
    <message>
        <source>Delivered: the server accepted it.</source>
        <translation>已送达：服务器已接收。</translation>
    </message>
    <message>
        <source>Open the webhooks again.</source>
        <translation>请重新打开 Webhook 设置。</translation>
    </message>
    <message>
        <source>Leave as it is</source>
        <translation>保持现状</translation>
    </message>
    <message>
        <source>Finish the rest…</source>
        <translation>完成剩余部分…</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>撤销…</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>审计日志</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Group or topic</source>
        <translation>消费组或主题</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>操作人</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>Export JSON…</source>
        <translation>导出 JSON…</translation>
    </message>
    <message>
        <source>Time, %1</source>
        <translation>时间（%1）</translation>
    </message>
    <message>
        <source>No change has been made from this computer.</source>
        <translation>尚未从本机做过任何变更。</translation>
    </message>
    <message>
        <source>To undo this change, open its cluster.</source>
        <translation>要撤销此变更，请先打开它所在的集群。</translation>
    </message>
    <message>
        <source>Changes in force on %1</source>
        <translation>%1 上生效中的变更</translation>
    </message>
    <message>
        <source>Changes in force</source>
        <translation>生效中的变更</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>The catch-up group is over</source>
        <translation>追赶消费组已结束</translation>
    </message>
    <message>
        <source>Keep it for good</source>
        <translation>永久保留</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>原因：%1</translation>
    </message>
    <message>
        <source>No temporary change made from this computer is in force.</source>
        <translation>从本机做出的临时变更中，没有仍在生效的。</translation>
    </message>
    <message>
        <source>Also show those that are no longer owed</source>
        <translation>同时显示不再待重放的消息</translation>
    </message>
    <message>
        <source>Why they need no replay</source>
        <translation>无需重放的原因</translation>
    </message>
    <message>
        <source>Why the selected need no replay</source>
        <translation>所选消息无需重放的原因</translation>
    </message>
    <message>
        <source>Write off</source>
        <translation>核销</translation>
    </message>
    <message>
        <source>Erase from this computer</source>
        <translation>从本机彻底删除</translation>
    </message>
    <message>
        <source>Quarantine of %1</source>
        <translation>%1 的隔离区</translation>
    </message>
    <message>
        <source>Quarantined records</source>
        <translation>已隔离的消息</translation>
    </message>
    <message>
        <source>What is owed is not known</source>
        <translation>待重放情况未知</translation>
    </message>
    <message>
        <source>Nothing is owed</source>
        <translation>没有待重放的消息</translation>
    </message>
    <message>
        <source>Owed: %1</source>
        <translation>待重放：%1</translation>
    </message>
    <message>
        <source>Replay %1…</source>
        <translation>重放 %1…</translation>
    </message>
    <message>
        <source>Replay…</source>
        <translation>重放…</translation>
    </message>
    <message>
        <source>A skip puts the records that it passes over here, until they are replayed or written off.</source>
        <translation>被跳过的消息会存放在这里，直到重放或核销。</translation>
    </message>
    <message>
        <source>Record %1 was skipped by %2 at %3, in change %4.</source>
        <translation>消息 %1 由 %2 于 %3 在变更 %4 中跳过。</translation>
    </message>
    <message>
        <source>Stuck since %1, or earlier.</source>
        <translation>自 %1 或更早起卡住。</translation>
    </message>
    <message>
        <source>Dead letter: %1.</source>
        <translation>死信：%1。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>From</source>
        <comment>origin</comment>
        <translation>来源</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>留存</translation>
    </message>
    <message>
        <source>The measured values are %1 old.</source>
        <translation>实测值是 %1前的数据。</translation>
    </message>
    <message>
        <source>This holds only once the cause is fixed: %1.</source>
        <translation>须先排除以下原因，此结果才成立：%1。</translation>
    </message>
    <message>
        <source>They have slowed down: make sure that there is room downstream.</source>
        <translation>消费者已变慢：请先确认下游有余量。</translation>
    </message>
    <message>
        <source>On a compacted topic the times are upper bounds.</source>
        <translation>对于启用日志压实（compact）的主题，这些时间均为上限。</translation>
    </message>
    <message>
        <source>Speed-up, each</source>
        <translation>单个提速倍数</translation>
    </message>
    <message>
        <source>Downstream limit</source>
        <translation>下游上限</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Target time</source>
        <translation>目标时间</translation>
    </message>
    <message>
        <source>Peak production</source>
        <translation>峰值生产速率</translation>
    </message>
    <message>
        <source>Safety factor</source>
        <translation>安全系数</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>What to calculate</source>
        <translation>计算内容</translation>
    </message>
    <message>
        <source>As now</source>
        <translation>现状</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>runbook</source>
        <translation>运维手册</translation>
    </message>
    <message>
        <source>The sums need a value for: %1.</source>
        <translation>计算还需要填写：%1。</translation>
    </message>
    <message>
        <source>as now</source>
        <translation>同现状</translation>
    </message>
    <message>
        <source>A consumer&apos;s full speed has not been seen, so it may go faster.</source>
        <translation>尚未观察到消费者的全速，实际可能更快。</translation>
    </message>
    <message>
        <source>Over 90% leaves no room to catch up.</source>
        <translation>超过 90% 就没有余量追赶积压。</translation>
    </message>
    <message>
        <source>That is above the healthy 50% to 70%.</source>
        <translation>高于 50% 至 70% 的正常范围。</translation>
    </message>
    <message>
        <source>Up to 70% is healthy.</source>
        <translation>不超过 70% 属于正常。</translation>
    </message>
    <message>
        <source>Consumers for the peak</source>
        <translation>峰值所需消费者数</translation>
    </message>
    <message>
        <source>%1/s at %2/s each, times %3 for safety.</source>
        <translation>峰值 %1/s，每个消费者 %2/s，再乘以安全系数 %3。</translation>
    </message>
    <message>
        <source>Partitions to plan</source>
        <translation>应规划的分区数</translation>
    </message>
    <message>
        <source>This is 1.5 times the most consumers needed. There are %1 now.</source>
        <translation>最大消费者数的 1.5 倍。现有 %1 个分区。</translation>
    </message>
    <message>
        <source>Largest tolerable backlog</source>
        <translation>可容忍的最大积压量</translation>
    </message>
    <message>
        <source>What %1/s of capacity clears in %2 while %3/s arrive, if the load is even.</source>
        <translation>负载均匀时，处理能力 %1/s、流入 %3/s，在 %2内可清空的量。</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>Production over a capacity of %1/s.</source>
        <translation>生产速率除以处理能力 %1/s。</translation>
    </message>
    <message>
        <source>No consumer is running.</source>
        <translation>没有消费者在运行。</translation>
    </message>
    <message>
        <source>For one consumer that has a backlog.</source>
        <translation>按有积压的单个消费者计。</translation>
    </message>
    <message>
        <source>Idle consumers</source>
        <translation>闲置消费者</translation>
    </message>
    <message>
        <source>Those beyond the number of partitions.</source>
        <translation>超出分区数的那部分消费者。</translation>
    </message>
    <message>
        <source>It cannot be more than 100%.</source>
        <translation>不能超过 100%。</translation>
    </message>
    <message>
        <source>It must be more than 0.</source>
        <translation>必须大于 0。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>生产速率</translation>
    </message>
    <message>
        <source>Hottest partition</source>
        <translation>最热分区</translation>
    </message>
    <message>
        <source>even</source>
        <translation>均匀</translation>
    </message>
    <message>
        <source>Per consumer</source>
        <translation>单消费者速率</translation>
    </message>
    <message>
        <source>Consumers now</source>
        <translation>当前消费者数</translation>
    </message>
    <message>
        <source>Retention</source>
        <translation>保留期</translation>
    </message>
    <message>
        <source>Rebalance pause</source>
        <translation>再均衡停顿</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>假定</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>It must be at least an even share, which is %1/s, and at most the whole produce rate.</source>
        <translation>必须介于平均份额（%1/s）与总生产速率之间。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Projected backlog</source>
        <translation>预测积压量</translation>
    </message>
    <message>
        <source>Target, %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>■ Data loss, as now: in %1</source>
        <translation>■ 按现状，%1后丢失数据</translation>
    </message>
    <message>
        <source>clear in %1 (%2 to %3)</source>
        <translation>%1后清空（%2 至 %3）</translation>
    </message>
    <message>
        <source>never clears, %1</source>
        <translation>永远无法清空，%1</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试算</translation>
    </message>
    <message>
        <source>Projected backlog, in records. The bands have both rates 10% better or worse.</source>
        <translation>预测积压量，单位为条。色带表示流入和流出速率均好转或恶化 10% 时的范围。</translation>
    </message>
    <message>
        <source>At today&apos;s rates, data is lost before then. Extend retention first.</source>
        <translation>按现状，在此之前就会丢失数据：请先延长保留期。</translation>
    </message>
    <message>
        <source>As now: %1</source>
        <translation>按现状：%1</translation>
    </message>
    <message>
        <source>This plan: %1</source>
        <translation>此方案：%1</translation>
    </message>
    <message>
        <source>Your plan: %1</source>
        <translation>自定方案：%1</translation>
    </message>
    <message>
        <source>Never clears</source>
        <translation>无法清空</translation>
    </message>
    <message>
        <source>Time to drain by number of consumers</source>
        <translation>不同消费者数对应的清空时间</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>More stop helping here</source>
        <translation>到此为止，再增加无效</translation>
    </message>
    <message>
        <source>No number of consumers is enough</source>
        <translation>消费者再多也不够</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Why, with the rest of the plan</source>
        <translation>原因（方案其余部分不变）</translation>
    </message>
    <message>
        <source>C confirm  ·  N not applicable  ·  G next</source>
        <translation>C 确认  ·  N 不适用  ·  G 下一步</translation>
    </message>
    <message>
        <source>&amp;Confirm</source>
        <translation>确认(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Not applicable…</source>
        <translation>不适用(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Reopen</source>
        <translation>重新打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Open its view</source>
        <translation>打开相关视图(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Assign…</source>
        <translation>指派(&amp;A)…</translation>
    </message>
    <message>
        <source>No&amp;te…</source>
        <translation>备注(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Go to the next best step</source>
        <translation>转到建议的下一步(&amp;G)</translation>
    </message>
    <message>
        <source>Show or hide what is &amp;folded</source>
        <translation>显示或隐藏折叠的步骤(&amp;F)</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>No step is left to do</source>
        <translation>没有待办步骤</translation>
    </message>
    <message>
        <source>Because: %1</source>
        <translation>原因：%1</translation>
    </message>
    <message>
        <source>Hide what does not apply</source>
        <translation>隐藏不适用的步骤</translation>
    </message>
    <message>
        <source>1 step does not apply</source>
        <translation>1 个步骤不适用</translation>
    </message>
    <message>
        <source>%1 steps do not apply</source>
        <translation>%1 个步骤不适用</translation>
    </message>
    <message>
        <source>%1 of %2 answered</source>
        <translation>已处理 %1/%2</translation>
    </message>
    <message>
        <source>Not applicable (%1): %2</source>
        <translation>不适用（%1）：%2</translation>
    </message>
    <message>
        <source>Confirmed (%1): %2</source>
        <translation>已确认（%1）：%2</translation>
    </message>
    <message>
        <source>Confirmed (%1)</source>
        <translation>已确认（%1）</translation>
    </message>
    <message>
        <source>Note (%1): %2</source>
        <translation>备注（%1）：%2</translation>
    </message>
    <message>
        <source>Text for this item</source>
        <translation>此检查项的文本</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>指派</translation>
    </message>
    <message>
        <source>The figures for this step have got worse since it was confirmed.</source>
        <translation>确认之后，其依据已转为异常。</translation>
    </message>
    <message>
        <source>Harmful now. %1</source>
        <translation>此时执行有害。%1</translation>
    </message>
    <message>
        <source>Live: looks wrong</source>
        <translation>实时：看起来异常</translation>
    </message>
    <message>
        <source>Live: cannot tell</source>
        <translation>实时：无法判断</translation>
    </message>
    <message>
        <source>Live: looks right</source>
        <translation>实时：看起来正常</translation>
    </message>
    <message>
        <source>Why not? Then Enter</source>
        <translation>为何不适用？按 Enter 提交</translation>
    </message>
    <message>
        <source>To whom? Then Enter</source>
        <translation>指派给谁？按 Enter 提交</translation>
    </message>
    <message>
        <source>A note, then Enter</source>
        <translation>输入备注后按 Enter</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>%1 负责</translation>
    </message>
    <message>
        <source>Not applicable: %1</source>
        <translation>不适用：%1</translation>
    </message>
    <message>
        <source>Turned bad: %1</source>
        <translation>转为异常：%1</translation>
    </message>
    <message>
        <source>Bootstrap servers</source>
        <translation>引导服务器</translation>
    </message>
    <message>
        <source>kafka-1:9092, kafka-2:9092</source>
        <translation>kafka-1:9092, kafka-2:9092</translation>
    </message>
    <message>
        <source>SSH bastion</source>
        <translation>SSH 跳板机</translation>
    </message>
    <message>
        <source>Optional, such as me@bastion</source>
        <translation>可选，例如 me@bastion</translation>
    </message>
    <message>
        <source>Give one to save this cluster</source>
        <translation>填写名称即可保存此集群</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Optional, such as production</source>
        <translation>可选，如 production</translation>
    </message>
    <message>
        <source>Poll every</source>
        <translation>轮询间隔</translation>
    </message>
    <message>
        <source>Prometheus, for the time before launch</source>
        <translation>Prometheus（补全启动前的数据）</translation>
    </message>
    <message>
        <source>Optional, such as http://prometheus:9090</source>
        <translation>可选，如 http://prometheus:9090</translation>
    </message>
    <message>
        <source>Allow reading records, for exact ages and the Records tab</source>
        <translation>允许读取消息，用于精确延迟和“消息”标签页</translation>
    </message>
    <message>
        <source>Groups that always need a reviewer</source>
        <translation>始终需要复核人的消费组</translation>
    </message>
    <message>
        <source>Optional, such as payments-*</source>
        <translation>可选，如 payments-*</translation>
    </message>
    <message>
        <source>Watch only these groups</source>
        <translation>仅监控这些消费组</translation>
    </message>
    <message>
        <source>All, or such as billing-*, orders</source>
        <translation>默认全部；如 billing-*, orders</translation>
    </message>
    <message>
        <source>Leave out these groups</source>
        <translation>排除这些消费组</translation>
    </message>
    <message>
        <source>None, or such as console-consumer-*</source>
        <translation>默认无；如 console-consumer-*</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>安全</translation>
    </message>
    <message>
        <source>Tunnels and filters</source>
        <translation>隧道与过滤</translation>
    </message>
    <message>
        <source>Changes, such as offset resets</source>
        <translation>变更（如重置位移）</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>Only with a reviewer</source>
        <translation>必须有复核人</translation>
    </message>
    <message>
        <source>With a reviewer, or solo</source>
        <translation>经复核或单人操作</translation>
    </message>
    <message>
        <source>Or drop a client.properties, a kcat.conf or a team&apos;s profile on this window.</source>
        <translation>也可将 client.properties、kcat.conf 或团队的集群配置拖到此窗口。</translation>
    </message>
    <message>
        <source>kafka-0.internal:9093 = localhost:19093</source>
        <translation>kafka-0.internal:9093 = localhost:19093</translation>
    </message>
    <message>
        <source>A line for each broker, from its advertised address to its tunnel. Keep the brokers&apos; own names as bootstrap servers: TLS checks those.</source>
        <translation>每个 Broker 一行，从其公布的地址映射到隧道地址。引导服务器请仍填 Broker 原本的名称：TLS 校验的是这些名称。</translation>
    </message>
    <message>
        <source>* and ? are wildcards. A group that is left out is not polled, and raises no alarm.</source>
        <translation>* 和 ? 是通配符。被排除的消费组不会被轮询，也不会触发告警。</translation>
    </message>
    <message>
        <source>See the Security tab.</source>
        <translation>请查看“安全”标签页。</translation>
    </message>
    <message>
        <source>It logs in to %1 with your ssh.</source>
        <translation>它会用你的 ssh 登录 %1。</translation>
    </message>
    <message>
        <source>It takes secrets from the environment: %1.</source>
        <translation>它会从环境变量读取机密：%1。</translation>
    </message>
    <message>
        <source>Keep trying in the window</source>
        <translation>在主窗口中继续尝试</translation>
    </message>
    <message>
        <source>Connect to a cluster</source>
        <translation>连接到集群</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>导入文件…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Save this profile without its secrets, for your team</source>
        <translation>保存此集群配置（不含机密），供团队使用</translation>
    </message>
    <message>
        <source>Saved clusters</source>
        <translation>已保存的集群</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>New cluster…</source>
        <translation>新建集群…</translation>
    </message>
    <message>
        <source>Import a client.properties, kcat.conf or profile</source>
        <translation>导入 client.properties、kcat.conf 或集群配置</translation>
    </message>
    <message>
        <source>Mend the file and import it again, or set that on the Security tab.</source>
        <translation>请修正文件后重新导入，或在“安全”标签页中设置该项。</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>已采用</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>Settings taken: %1. Ignored: %2.</source>
        <translation>配置项：已采用 %1 个，已忽略 %2 个。</translation>
    </message>
    <message>
        <source>The Import tab lists them. Nothing has been contacted yet.</source>
        <translation>详见“导入”标签页。尚未发起任何连接。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>测试中…</translation>
    </message>
    <message>
        <source>Every step passed.</source>
        <translation>所有步骤均已通过。</translation>
    </message>
    <message>
        <source>It connects, with warnings.</source>
        <translation>可以连接，但有警告。</translation>
    </message>
    <message>
        <source>The test failed.</source>
        <translation>测试失败。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>连接中…</translation>
    </message>
    <message>
        <source>Connect again to go on without it: the secrets will be asked for at each start. Or type ${NAME} for a secret, to read an environment variable.</source>
        <translation>再次点击“连接”可不用密钥环继续：每次启动时都会询问机密。也可在机密处输入 ${NAME}，从环境变量读取。</translation>
    </message>
    <message>
        <source>Remove saved cluster</source>
        <translation>删除已保存的集群</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot; and its secrets from the saved clusters? Its history is kept.</source>
        <translation>从已保存的集群中删除“%1”及其机密？其历史记录会保留。</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>It is kept in memory until Lagwarden closes.</source>
        <translation>仅保存在内存中，直到 Lagwarden 退出。</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>加密</translation>
    </message>
    <message>
        <source>None, or by client certificate</source>
        <translation>无，或使用客户端证书</translation>
    </message>
    <message>
        <source>Check the brokers&apos;</source>
        <translation>校验 Broker</translation>
    </message>
    <message>
        <source>Certificates and host names</source>
        <translation>证书和主机名</translation>
    </message>
    <message>
        <source>Certificates only (unsafe)</source>
        <translation>仅证书（不安全）</translation>
    </message>
    <message>
        <source>Nothing (unsafe)</source>
        <translation>不校验（不安全）</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>机密</translation>
    </message>
    <message>
        <source>Keep in the system&apos;s keychain</source>
        <translation>保存到系统密钥环</translation>
    </message>
    <message>
        <source>Ask at each start</source>
        <translation>每次启动时询问</translation>
    </message>
    <message>
        <source>Password: %1</source>
        <translation>密码：%1</translation>
    </message>
    <message>
        <source>OAuth/OIDC client credentials</source>
        <translation>OAuth/OIDC 客户端凭证</translation>
    </message>
    <message>
        <source>Kerberos</source>
        <translation>Kerberos</translation>
    </message>
    <message>
        <source>AWS MSK IAM</source>
        <translation>AWS MSK IAM</translation>
    </message>
    <message>
        <source>To read a secret from an environment variable, type ${NAME} in its place.</source>
        <translation>要从环境变量读取机密，请在相应位置输入 ${NAME}。</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Token address</source>
        <translation>令牌地址</translation>
    </message>
    <message>
        <source>Client id</source>
        <translation>客户端 ID</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>Optional: name=value,name=value</source>
        <translation>可选：name=value,name=value</translation>
    </message>
    <message>
        <source>Token server&apos;s CA</source>
        <translation>令牌服务器 CA</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>使用系统 CA</translation>
    </message>
    <message>
        <source>Service name</source>
        <translation>服务名</translation>
    </message>
    <message>
        <source>Keytab</source>
        <translation>Keytab</translation>
    </message>
    <message>
        <source>None: use the ticket from your kinit</source>
        <translation>留空：使用 kinit 获取的票据</translation>
    </message>
    <message>
        <source>Principal</source>
        <translation>主体</translation>
    </message>
    <message>
        <source>Needed with a keytab</source>
        <translation>使用 keytab 时必填</translation>
    </message>
    <message>
        <source>AWS profile</source>
        <translation>AWS profile</translation>
    </message>
    <message>
        <source>None: the environment&apos;s credentials</source>
        <translation>留空：使用环境中的凭证</translation>
    </message>
    <message>
        <source>Role to assume</source>
        <translation>要担任的角色</translation>
    </message>
    <message>
        <source>AWS region</source>
        <translation>AWS 区域</translation>
    </message>
    <message>
        <source>From the brokers&apos; names</source>
        <translation>根据 Broker 名称判断</translation>
    </message>
    <message>
        <source>CA or truststore</source>
        <translation>CA 或信任库</translation>
    </message>
    <message>
        <source>PEM, PKCS12 or JKS; else the system&apos;s</source>
        <translation>PEM、PKCS12 或 JKS；留空用系统 CA</translation>
    </message>
    <message>
        <source>Certificate or keystore</source>
        <translation>证书或密钥库</translation>
    </message>
    <message>
        <source>For mutual TLS: PEM, PKCS12 or JKS</source>
        <translation>用于双向 TLS：PEM、PKCS12 或 JKS</translation>
    </message>
    <message>
        <source>Key file</source>
        <translation>私钥文件</translation>
    </message>
    <message>
        <source>If the PEM key has a file of its own</source>
        <translation>PEM 私钥为单独文件时填写</translation>
    </message>
    <message>
        <source>Also set, from a file: %1</source>
        <translation>另有来自文件的配置项：%1</translation>
    </message>
    <message>
        <source>In the keychain; type to change it</source>
        <translation>已存入密钥环；输入即可更改</translation>
    </message>
    <message>
        <source>Asked for when it is needed</source>
        <translation>需要时询问</translation>
    </message>
    <message>
        <source>If it has one</source>
        <translation>如有则填写</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Partitions appear once the group is assigned some, or commits.</source>
        <translation>消费组分配到分区或提交位移后，此处会显示分区。</translation>
    </message>
    <message>
        <source>No members are known. Consumers that assign partitions themselves never show here.</source>
        <translation>没有已知成员。自行分配分区的消费者不会显示在此处。</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Topics appear once the group is assigned some, or commits.</source>
        <translation>消费组分配到主题或提交位移后，此处会显示主题。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>计算器</translation>
    </message>
    <message>
        <source>No groups are listed. Type a name into the filter to look one up.</source>
        <translation>未列出任何消费组。可在过滤框中输入名称查找。</translation>
    </message>
    <message>
        <source>Brokers</source>
        <translation>Broker</translation>
    </message>
    <message>
        <source>No brokers are known.</source>
        <translation>没有已知的 Broker。</translation>
    </message>
    <message>
        <source>This cluster lists no consumer groups.</source>
        <translation>此集群未列出任何消费组。</translation>
    </message>
    <message>
        <source>Start a consumer, or type a group&apos;s name into the filter to look it up.</source>
        <translation>请启动消费者，或在过滤框中输入消费组名称查找。</translation>
    </message>
    <message>
        <source>Nothing is imported. %1</source>
        <translation>未导入任何数据。%1</translation>
    </message>
    <message>
        <source>%1 partitions known</source>
        <translation>%1 个分区已知</translation>
    </message>
    <message>
        <source>measuring the trend</source>
        <translation>正在测量趋势</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>平稳</translation>
    </message>
    <message>
        <source>growing by %1/s</source>
        <translation>增长 %1/s</translation>
    </message>
    <message>
        <source>falling by %1/s</source>
        <translation>下降 %1/s</translation>
    </message>
    <message>
        <source>In / Out per second</source>
        <translation>每秒流入 / 流出</translation>
    </message>
    <message>
        <source>needs another poll</source>
        <translation>还需一次轮询</translation>
    </message>
    <message>
        <source>measuring: out needs two commits</source>
        <translation>测量中：流出需两次提交</translation>
    </message>
    <message>
        <source>Backlog, ≈ %1</source>
        <translation>积压量，≈ %1</translation>
    </message>
    <message>
        <source>About %1 before compression, by the records sampled</source>
        <translation>按抽样消息估算，压缩前约 %1</translation>
    </message>
    <message>
        <source>nothing is waiting</source>
        <translation>没有待消费消息</translation>
    </message>
    <message>
        <source>%1, written %2</source>
        <translation>%1，写入于 %2</translation>
    </message>
    <message>
        <source>Written %1</source>
        <translation>写入于 %1</translation>
    </message>
    <message>
        <source>Set by the slowest member, %1</source>
        <translation>取决于最慢的成员 %1</translation>
    </message>
    <message>
        <source>%1 does not move</source>
        <translation>%1 没有推进</translation>
    </message>
    <message>
        <source>nothing is being read</source>
        <translation>没有任何消费</translation>
    </message>
    <message>
        <source>not gaining everywhere</source>
        <translation>并非各处都在减少</translation>
    </message>
    <message>
        <source>%1 is not gaining</source>
        <translation>%1 的积压未减少</translation>
    </message>
    <message>
        <source>needs over %1/s out</source>
        <translation>流出需超过 %1/s</translation>
    </message>
    <message>
        <source>Time to data loss</source>
        <translation>距数据丢失</translation>
    </message>
    <message>
        <source>%1%2 if stopped</source>
        <translation>若现在停止：%1%2</translation>
    </message>
    <message>
        <source>nothing expires</source>
        <translation>消息不会过期</translation>
    </message>
    <message>
        <source>nothing arrives</source>
        <translation>没有消息流入</translation>
    </message>
    <message>
        <source>retention or age unknown</source>
        <translation>保留期或延迟未知</translation>
    </message>
    <message>
        <source>The earliest that size retention reaches %1</source>
        <translation>按大小保留的策略最早何时删到 %1 的未读消息</translation>
    </message>
    <message>
        <source>The earliest that time retention reaches %1</source>
        <translation>按时间保留的策略最早何时删到 %1 的未读消息</translation>
    </message>
    <message>
        <source>The retention is estimated from what the log still holds, and may be shorter.</source>
        <translation>保留期是根据日志现存内容估算的，实际可能更短。</translation>
    </message>
    <message>
        <source>The retention or age of some partitions is unknown.</source>
        <translation>部分分区的保留期或延迟未知。</translation>
    </message>
    <message>
        <source>topic %1</source>
        <translation>主题 %1</translation>
    </message>
    <message>
        <source>%1 topics</source>
        <translation>%1 个主题</translation>
    </message>
    <message>
        <source>KIP-848</source>
        <translation>KIP-848</translation>
    </message>
    <message>
        <source>commits seen about every %1</source>
        <translation>约每 %1观察到一次提交</translation>
    </message>
    <message>
        <source>over the last minute</source>
        <translation>最近一分钟</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>共 %1 个</translation>
    </message>
    <message>
        <source>some of it is unknown</source>
        <translation>部分未知</translation>
    </message>
    <message>
        <source>Cluster overview</source>
        <translation>集群概览</translation>
    </message>
    <message>
        <source>cluster id %1</source>
        <translation>集群 ID %1</translation>
    </message>
    <message>
        <source>Groups behind</source>
        <translation>落后的消费组</translation>
    </message>
    <message>
        <source>%1; %2 not fully known</source>
        <translation>%1；%2 个数据不全</translation>
    </message>
    <message>
        <source>Brokers answering</source>
        <translation>有响应的 Broker</translation>
    </message>
    <message>
        <source>Last poll took</source>
        <translation>上次轮询耗时</translation>
    </message>
    <message>
        <source>polling every %1 s</source>
        <translation>每 %1 秒轮询一次</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>%1, as of %2</source>
        <translation>%1，截至 %2</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>%1 ago: %2</source>
        <translation>%1前：%2</translation>
    </message>
    <message>
        <source>• %1. %2 %3</source>
        <translation>• %1。%2%3</translation>
    </message>
    <message>
        <source>No trouble found</source>
        <translation>未发现异常</translation>
    </message>
    <message>
        <source>Every listed group is keeping up.</source>
        <translation>列出的消费组都跟得上。</translation>
    </message>
    <message>
        <source>Keeping up: %1 of %2. The others are being measured, or cannot be read in full.</source>
        <translation>%2 个中有 %1 个跟得上。其余仍在测量，或无法完整读取。</translation>
    </message>
    <message>
        <source>Groups that need attention: %1 of %2</source>
        <translation>需要关注的消费组：%1/%2</translation>
    </message>
    <message>
        <source>Worst is %1. %2.</source>
        <translation>最严重的是 %1。%2。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Inspect the records</source>
        <translation>查看消息</translation>
    </message>
    <message>
        <source>Show the members</source>
        <translation>查看成员</translation>
    </message>
    <message>
        <source>Plan the recovery</source>
        <translation>制定恢复方案</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>%1. Backlog %2, from %3 partitions.</source>
        <translation>%1。积压 %2，来自 %3 个分区。</translation>
    </message>
    <message>
        <source>Look up this exact name</source>
        <translation>按此名称精确查找</translation>
    </message>
    <message>
        <source>Filter groups, or type a name</source>
        <translation>过滤消费组，或输入名称</translation>
    </message>
    <message>
        <source>Consumer groups</source>
        <translation>消费组</translation>
    </message>
    <message>
        <source>%1 of %2 groups</source>
        <translation>%1/%2 个消费组</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Show the &amp;log</source>
        <translation>查看日志(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About Lagwarden</source>
        <translation>关于 Lagwarden(&amp;A)</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>It names clusters and brokers, and holds no secret and no record.</source>
        <translation>其中有集群和 Broker 的名称，不含任何机密或消息内容。</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>打开所在文件夹</translation>
    </message>
    <message>
        <source>Free software under the GPL, version 3 or later, with no warranty.</source>
        <translation>依据 GPL 第 3 版或更高版本发布的自由软件，不提供任何担保。</translation>
    </message>
    <message>
        <source>About Lagwarden</source>
        <translation>关于 Lagwarden</translation>
    </message>
    <message>
        <source>Copy the versions</source>
        <translation>复制版本信息</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>查找命令或按键</translation>
    </message>
    <message>
        <source>In a wizard</source>
        <translation>向导中</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>A version, a rollback or a setting</source>
        <translation>版本、回滚或配置改动</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Mark a deploy</source>
        <translation>标记发布</translation>
    </message>
    <message>
        <source>The timeline compares up to ten minutes before and after. Time per record up by over 20%, or throughput down by over 15%, is a regression.</source>
        <translation>时间线会对比发布前后各最多十分钟的数据。单条耗时上升超过 20%，或吞吐量下降超过 15%，即为性能退化。</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>That time is in the future. Check its zone.</source>
        <translation>该时间晚于当前时间。请检查时区。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>Declare an incident</source>
        <translation>宣布故障</translation>
    </message>
    <message>
        <source>Incident details</source>
        <translation>故障详情</translation>
    </message>
    <message>
        <source>Resolve the incident</source>
        <translation>结束故障</translation>
    </message>
    <message>
        <source>SEV1: critical</source>
        <translation>SEV1：严重</translation>
    </message>
    <message>
        <source>SEV2: major</source>
        <translation>SEV2：较重</translation>
    </message>
    <message>
        <source>SEV3: minor</source>
        <translation>SEV3：一般</translation>
    </message>
    <message>
        <source>SEV4: low</source>
        <translation>SEV4：轻微</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>Resolving undoes nothing. They stay listed in the Change menu.</source>
        <translation>结束故障不会撤销任何变更。它们仍会列在“变更”菜单中。</translation>
    </message>
    <message>
        <source>Still in force</source>
        <translation>仍在生效</translation>
    </message>
    <message>
        <source>Declare</source>
        <translation>宣布</translation>
    </message>
    <message>
        <source>Resolve and draft the postmortem</source>
        <translation>结束并起草复盘报告</translation>
    </message>
    <message>
        <source>Filter groups</source>
        <translation>筛选消费组</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>故障事件</translation>
    </message>
    <message>
        <source>Lasted</source>
        <translation>历时</translation>
    </message>
    <message>
        <source>Show its checklist</source>
        <translation>查看检查清单</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Start, %1</source>
        <translation>开始（%1）</translation>
    </message>
    <message>
        <source>No incident has been declared here.</source>
        <translation>这里尚未宣布过故障。</translation>
    </message>
    <message>
        <source>Declare one from the Incident menu.</source>
        <translation>可在“故障事件”菜单中宣布。</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>ongoing</comment>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Copy status</source>
        <translation>复制状态</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>No incident is open on this cluster. Declare one to work through the checklist, keep every sample, and get a postmortem.</source>
        <translation>此集群没有进行中的故障。宣布故障后，可按检查清单逐项处理、保留全部采样，并生成复盘报告。</translation>
    </message>
    <message>
        <source>Declare an incident…</source>
        <translation>宣布故障…</translation>
    </message>
    <message>
        <source>Newest first, in %1</source>
        <translation>最新的在前，%1</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Per record</source>
        <translation>单条耗时</translation>
    </message>
    <message>
        <source>Still watching.</source>
        <translation>仍在观察。</translation>
    </message>
    <message>
        <source>Nothing yet. Findings, rebalances, deploys and changes appear here.</source>
        <translation>暂无内容。诊断结果、再均衡、发布和变更会显示在这里。</translation>
    </message>
    <message>
        <source>No member reads this topic any more, so it is not in the totals.</source>
        <translation>已没有成员消费此主题，因此未计入合计。</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>No commit. This is all that the partition holds.</source>
        <translation>无提交。此数值是该分区现存的全部消息量。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>replicas</comment>
        <translation>%1（共 %2）</translation>
    </message>
    <message>
        <source>Some partitions are unknown.</source>
        <translation>部分分区未知。</translation>
    </message>
    <message>
        <source>In/s</source>
        <translation>流入/s</translation>
    </message>
    <message>
        <source>Out/s</source>
        <translation>流出/s</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>已知</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Owner</source>
        <comment>consumer</comment>
        <translation>所属成员</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>End</source>
        <comment>offset</comment>
        <translation>日志末端</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>offset</comment>
        <translation>日志起点</translation>
    </message>
    <message>
        <source>Last stable</source>
        <translation>最后稳定位移</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Leader</translation>
    </message>
    <message>
        <source>In sync</source>
        <translation>同步副本</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>分配的分区</translation>
    </message>
    <message>
        <source>Member id</source>
        <translation>成员 ID</translation>
    </message>
    <message>
        <source>In the group&apos;s totals</source>
        <translation>计入消费组合计</translation>
    </message>
    <message>
        <source>No: no member reads it any more</source>
        <translation>否：已没有成员消费</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Answering</source>
        <translation>有响应</translation>
    </message>
    <message>
        <source>Colour range</source>
        <translation>颜色范围</translation>
    </message>
    <message>
        <source>Change the colour range</source>
        <translation>更改颜色范围</translation>
    </message>
    <message>
        <source>records</source>
        <translation>条消息</translation>
    </message>
    <message>
        <source>waited</source>
        <translation>已等待</translation>
    </message>
    <message>
        <source>records/s</source>
        <translation>条/s</translation>
    </message>
    <message>
        <source>Nothing has been measured here yet.</source>
        <translation>此处尚无测量数据。</translation>
    </message>
    <message>
        <source>Nothing was recorded in this range. Press Home for live.</source>
        <translation>此时间范围内没有记录。按 Home 键回到实时。</translation>
    </message>
    <message>
        <source>Nothing is known before %1</source>
        <translation>%1 之前的情况未知</translation>
    </message>
    <message>
        <source>Not watched before %1</source>
        <translation>%1 之前未监控</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>%1 only; Esc shows all</source>
        <translation>仅 %1；按 Esc 显示全部</translation>
    </message>
    <message>
        <source>dotted where some partitions are unknown</source>
        <translation>点线：部分分区未知</translation>
    </message>
    <message>
        <source>thin where imported</source>
        <translation>细线：导入的数据</translation>
    </message>
    <message>
        <source>dashed: In before watching, from the records&apos; timestamps</source>
        <translation>虚线：监控前的流入，由消息时间戳推算</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>流入 %1</translation>
    </message>
    <message>
        <source>Out %1</source>
        <translation>流出 %1</translation>
    </message>
    <message>
        <source>The runbook&apos;s queries</source>
        <translation>运维手册中的查询</translation>
    </message>
    <message>
        <source>peak %1, from Prometheus</source>
        <translation>峰值 %1，来自 Prometheus</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>In / Out per s</source>
        <translation>每秒流入 / 流出</translation>
    </message>
    <message>
        <source>In per s, from timestamps</source>
        <translation>每秒流入（按时间戳推算）</translation>
    </message>
    <message>
        <source>Owner now</source>
        <translation>当前归属</translation>
    </message>
    <message>
        <source>Imported from</source>
        <translation>导入自</translation>
    </message>
    <message>
        <source>Peaks over</source>
        <translation>峰值窗口</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>What the heatmap shows</source>
        <translation>热力图显示的指标</translation>
    </message>
    <message>
        <source>Not live</source>
        <translation>非实时</translation>
    </message>
    <message>
        <source>Time range</source>
        <translation>时间范围</translation>
    </message>
    <message>
        <source>Back to live (Home)</source>
        <translation>回到实时（Home）</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1，%2 至 %3</translation>
    </message>
    <message>
        <source>Inspect the records of P%1</source>
        <translation>查看 P%1 的消息</translation>
    </message>
    <message>
        <source>Copy as image</source>
        <translation>复制为图片</translation>
    </message>
    <message>
        <source>Save as image…</source>
        <translation>另存为图片…</translation>
    </message>
    <message>
        <source>Heatmap, backlog and rates over time</source>
        <translation>热力图、积压量和速率随时间的变化</translation>
    </message>
    <message>
        <source>The current values are also in the tables.</source>
        <translation>当前值也可在表格中查看。</translation>
    </message>
    <message>
        <source>Imported from Prometheus</source>
        <translation>导入自 Prometheus</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>添加改进项</translation>
    </message>
    <message>
        <source>What is to be done</source>
        <translation>要做什么</translation>
    </message>
    <message>
        <source>By when</source>
        <translation>截止日期</translation>
    </message>
    <message>
        <source>Keep a copy here, to fill it in</source>
        <translation>在本机保存副本以便填写</translation>
    </message>
    <message>
        <source>Postmortem</source>
        <translation>复盘报告</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Drafting…</source>
        <translation>正在起草…</translation>
    </message>
    <message>
        <source>Export Markdown…</source>
        <translation>导出 Markdown…</translation>
    </message>
    <message>
        <source>Export HTML…</source>
        <translation>导出 HTML…</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>导出 PDF…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>未能导出</translation>
    </message>
    <message>
        <source>Not copied</source>
        <translation>未能复制</translation>
    </message>
    <message>
        <source>No permission to read this topic. Ask for Read on it; lag and estimated ages need none.</source>
        <translation>无权读取此主题。请申请其 Read 权限；查看积压和估算延迟不需要此权限。</translation>
    </message>
    <message>
        <source>The batch there is over %1, and is not fetched. Type a later offset.</source>
        <translation>该处的批次超过 %1，未拉取。请输入更靠后的位移。</translation>
    </message>
    <message>
        <source>That offset is no longer in the log.</source>
        <translation>该位移已不在日志中。</translation>
    </message>
    <message>
        <source>The partition&apos;s leader did not answer. Try again.</source>
        <translation>该分区的 Leader 无响应。请重试。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>键</translation>
    </message>
    <message>
        <source>What to read</source>
        <translation>读取内容</translation>
    </message>
    <message>
        <source>From the commit</source>
        <translation>从已提交位移起</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Offset, then Enter</source>
        <translation>输入位移后回车</translation>
    </message>
    <message>
        <source>%1 P%2</source>
        <translation>%1 P%2</translation>
    </message>
    <message>
        <source>This cluster&apos;s profile forbids reading records. Ages are estimated from timestamp look-ups.</source>
        <translation>此集群的集群配置禁止读取消息。延迟通过按时间戳查询位移来估算。</translation>
    </message>
    <message>
        <source>This partition cannot be read now: %1.</source>
        <translation>目前无法读取此分区：%1。</translation>
    </message>
    <message>
        <source>Sampling…</source>
        <translation>抽样中…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>读取中…</translation>
    </message>
    <message>
        <source>The offset must be a whole number from %1 to %2.</source>
        <translation>位移必须是 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>What follows is held by an open transaction.</source>
        <translation>后续消息被未结束的事务阻塞。</translation>
    </message>
    <message>
        <source>There is no record from here to the end. Type an earlier offset to see what was read.</source>
        <translation>从此处到日志末端没有消息。输入更早的位移可查看已消费的消息。</translation>
    </message>
    <message>
        <source>Offsets %1 to %2, without aborted records.</source>
        <translation>位移 %1 至 %2，不含已中止事务的消息。</translation>
    </message>
    <message>
        <source>The commit is at %1.</source>
        <translation>已提交位移为 %1。</translation>
    </message>
    <message>
        <source>The commit marks the start of a batch. The bad record may be hundreds of offsets further on.</source>
        <translation>它只是一个批次的起点：有问题的消息可能在数百条之后。</translation>
    </message>
    <message>
        <source>This partition has no record to sample.</source>
        <translation>此分区没有可抽样的消息。</translation>
    </message>
    <message>
        <source>%1 has %2%</source>
        <translation>%1 占 %2%</translation>
    </message>
    <message>
        <source>No key stands out.</source>
        <translation>没有明显的热点键。</translation>
    </message>
    <message>
        <source>Hot: %1.</source>
        <translation>热点：%1。</translation>
    </message>
    <message>
        <source>Records sampled: %1. Keys among them: %2.</source>
        <translation>抽样消息数：%1。其中不同的键：%2 个。</translation>
    </message>
    <message>
        <source>no timestamp</source>
        <translation>无时间戳</translation>
    </message>
    <message>
        <source>Offset  %1</source>
        <translation>位移    %1</translation>
    </message>
    <message>
        <source>Size    %1 bytes</source>
        <translation>大小    %1 字节</translation>
    </message>
    <message>
        <source>Time    %1</source>
        <translation>时间    %1</translation>
    </message>
    <message>
        <source>Time    %1, by the broker</source>
        <translation>时间    %1，由 Broker 标记</translation>
    </message>
    <message>
        <source>Key     %1</source>
        <translation>键      %1</translation>
    </message>
    <message>
        <source>Header  %1: %2</source>
        <translation>消息头  %1: %2</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>How to show the bytes</source>
        <translation>字节的显示方式</translation>
    </message>
    <message>
        <source>The selected record</source>
        <translation>选中的消息</translation>
    </message>
    <message>
        <source>Last, %1</source>
        <translation>最近（%1）</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>▲ Hot</source>
        <translation>▲ 热点</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Review a plan</source>
        <translation>复核方案</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>防护检查</translation>
    </message>
    <message>
        <source>A review writes nothing</source>
        <translation>复核不会写入任何内容</translation>
    </message>
    <message>
        <source>Check the plan</source>
        <translation>检查方案</translation>
    </message>
    <message>
        <source>Read back the code</source>
        <translation>报出复核码</translation>
    </message>
    <message>
        <source>The estimates are from when the plan was made. The guards are checked now.</source>
        <translation>估算值来自方案预览时，防护检查则是实时的。</translation>
    </message>
    <message>
        <source>Read back your name and this code</source>
        <translation>向操作人报出自己的姓名和此复核码</translation>
    </message>
    <message>
        <source>The code works only for this plan, and only with your name.</source>
        <translation>复核码仅对此方案和此姓名有效。</translation>
    </message>
    <message>
        <source>I agree: show my code</source>
        <translation>同意：显示复核码</translation>
    </message>
    <message>
        <source>Stop sending</source>
        <translation>停止发送</translation>
    </message>
    <message>
        <source>Guards before Apply</source>
        <translation>执行前的防护检查</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Send the rest…</source>
        <translation>发送剩余消息…</translation>
    </message>
    <message>
        <source>Records sent</source>
        <translation>已发送的消息</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复核</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Live advice</source>
        <translation>实时建议</translation>
    </message>
    <message>
        <source>Sent: %1 of %2</source>
        <translation>共 %2，已发送 %1 条</translation>
    </message>
    <message>
        <source>If the replay or Lagwarden is stopped, the remaining records stay in the quarantine.</source>
        <translation>如果停止发送或 Lagwarden 退出，剩余消息仍为待重放。</translation>
    </message>
    <message>
        <source>A dry run: nothing is written.</source>
        <translation>试运行：不会写入任何内容。</translation>
    </message>
    <message>
        <source>All of this goes into the audit log.</source>
        <translation>这些内容都将记入审计日志。</translation>
    </message>
    <message>
        <source>Apply checks all this once more, and then does exactly what was approved.</source>
        <translation>将再次检查所有这些项目，然后严格按已批准的方案执行。</translation>
    </message>
    <message>
        <source>Reading the cluster…</source>
        <translation>正在读取集群…</translation>
    </message>
    <message>
        <source>solo</source>
        <translation>单人</translation>
    </message>
    <message>
        <source>Nothing is written until Apply.</source>
        <translation>执行之前不会写入任何内容。</translation>
    </message>
    <message>
        <source>peak of %1</source>
        <translation>%1 内的峰值</translation>
    </message>
    <message>
        <source>as forecast then</source>
        <translation>当时的预测</translation>
    </message>
    <message>
        <source>none forecast</source>
        <translation>当时未预测到丢失</translation>
    </message>
    <message>
        <source>Nothing was read at this moment.</source>
        <translation>此刻没有采集到数据。</translation>
    </message>
    <message>
        <source>There was no verdict yet.</source>
        <translation>当时尚无结论。</translation>
    </message>
    <message>
        <source>Nothing was found to be wrong.</source>
        <translation>未发现异常。</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Replay – Lagwarden</source>
        <translation>回放 – Lagwarden</translation>
    </message>
    <message>
        <source>Not opened</source>
        <translation>未能打开</translation>
    </message>
    <message>
        <source>REPLAY</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Postmortem…</source>
        <translation>复盘报告(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Copy plots</source>
        <translation>复制图表(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save plots…</source>
        <translation>保存图表(&amp;S)…</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>关闭(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>回放(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next event</source>
        <translation>下一个事件(&amp;N)</translation>
    </message>
    <message>
        <source>P&amp;revious event</source>
        <translation>上一个事件(&amp;R)</translation>
    </message>
    <message>
        <source>Select no partition</source>
        <translation>取消选择分区</translation>
    </message>
    <message>
        <source>%1 – Replay – Lagwarden</source>
        <translation>%1 – 回放 – Lagwarden</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Speed of the replay</source>
        <translation>回放速度</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Run it: stop the consumers</source>
        <translation>运行命令：停止消费者</translation>
    </message>
    <message>
        <source>Run it: start the consumers</source>
        <translation>运行命令：启动消费者</translation>
    </message>
    <message>
        <source>No plan could be made.</source>
        <translation>无法生成方案。</translation>
    </message>
    <message>
        <source>Topic %1, read at %2.</source>
        <translation>主题 %1，读取于 %2。</translation>
    </message>
    <message>
        <source>Topics %1, read at %2.</source>
        <translation>主题 %1，读取于 %2。</translation>
    </message>
    <message>
        <source>The consumers are still running, so their commits will move on. These targets stay fixed.</source>
        <translation>消费者仍在运行：其已提交位移会继续前进，而这些目标位移不会随之变化。</translation>
    </message>
    <message>
        <source>The target is %1.</source>
        <translation>目标为 %1。</translation>
    </message>
    <message>
        <source>Preview the %1</source>
        <translation>预览：%1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Nothing was written this time.</source>
        <translation>本次未写入任何内容。</translation>
    </message>
    <message>
        <source>Nothing was written</source>
        <translation>未写入任何内容</translation>
    </message>
    <message>
        <source>The group&apos;s offsets are as they were. The table says why.</source>
        <translation>消费组的位移保持原样。原因见表格。</translation>
    </message>
    <message>
        <source>Written and read back: %1 of %2</source>
        <translation>已写入并回读确认：%1 个，共 %2</translation>
    </message>
    <message>
        <source>Keep this open to see where the consumers resume.</source>
        <translation>此窗口打开期间，会持续观察消费者从何处恢复消费。</translation>
    </message>
    <message>
        <source>Choose the partitions</source>
        <translation>选择分区</translation>
    </message>
    <message>
        <source>Only those that you tick are changed.</source>
        <translation>只会变更勾选的分区。</translation>
    </message>
    <message>
        <source>Choose where they go</source>
        <translation>选择目标位置</translation>
    </message>
    <message>
        <source>The next step is a dry run, which is safe on a running group.</source>
        <translation>下一步是试运行，对运行中的消费组也是安全的。</translation>
    </message>
    <message>
        <source>Review the %1</source>
        <translation>复核：%1</translation>
    </message>
    <message>
        <source>Leave the consumers running for now, so that their outage is short.</source>
        <translation>暂时不要停止消费者，以缩短停机时间。</translation>
    </message>
    <message>
        <source>Stop every consumer of this group</source>
        <translation>停止此消费组的所有消费者</translation>
    </message>
    <message>
        <source>Stop them the way you normally do. To keep the outage short, you can go on and arm Apply first.</source>
        <translation>请按平时部署的方式停止。为缩短停机时间，可先进入下一步，开启“就绪即执行”。</translation>
    </message>
    <message>
        <source>Apply the %1</source>
        <translation>执行：%1</translation>
    </message>
    <message>
        <source>Apply checks all this once more, saves a backup, and writes exactly the approved offsets.</source>
        <translation>将再次检查以上各项、保存备份，然后严格按批准的位移写入。</translation>
    </message>
    <message>
        <source>The log of %1 runs from %2 to %3</source>
        <translation>%1 的日志范围为 %2 到 %3</translation>
    </message>
    <message>
        <source>Part.</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>difference</comment>
        <translation>变化量</translation>
    </message>
    <message>
        <source>Log start</source>
        <translation>日志起点</translation>
    </message>
    <message>
        <source>In the log</source>
        <translation>日志位置</translation>
    </message>
    <message>
        <source>Log end</source>
        <translation>日志末端</translation>
    </message>
    <message>
        <source>Landing, %1</source>
        <translation>落点（%1）</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Partitions of the plan</source>
        <translation>方案中的分区</translation>
    </message>
    <message>
        <source>Check the %1</source>
        <translation>核对：%1</translation>
    </message>
    <message>
        <source>Some partitions have changed direction since; this is what it would do now.</source>
        <translation>此后部分分区的移动方向已改变；这里显示的是现在执行的效果。</translation>
    </message>
    <message>
        <source>The current offsets are live.</source>
        <translation>当前位移为实时数据。</translation>
    </message>
    <message>
        <source>The code works only for these partitions, targets and directions, and only with your name.</source>
        <translation>它仅对这些分区、目标和方向有效，且仅与你的姓名匹配。</translation>
    </message>
    <message>
        <source>record</source>
        <translation>条消息</translation>
    </message>
    <message>
        <source>Skips</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>重放</translation>
    </message>
    <message>
        <source>Quarantines</source>
        <translation>隔离</translation>
    </message>
    <message>
        <source>Hands over</source>
        <translation>移交</translation>
    </message>
    <message>
        <source>Kept, and owed until replayed</source>
        <translation>留存副本，重放前一直记为待重放</translation>
    </message>
    <message>
        <source>%1, for the catch-up group</source>
        <translation>%1，交给追赶消费组</translation>
    </message>
    <message>
        <source>%1, never processed</source>
        <translation>%1，这些消息永不处理</translation>
    </message>
    <message>
        <source>No commit passes over a record</source>
        <translation>不会跳过任何消息</translation>
    </message>
    <message>
        <source>%1, processed twice</source>
        <translation>%1，这些消息将重复处理</translation>
    </message>
    <message>
        <source>Nothing is processed twice</source>
        <translation>不会重复处理任何消息</translation>
    </message>
    <message>
        <source>Backlog here: %1 now, %2 after</source>
        <translation>此范围积压量：当前 %1，执行后 %2</translation>
    </message>
    <message>
        <source>read at %1</source>
        <translation>读取于 %1</translation>
    </message>
    <message>
        <source>Equivalent command, with the exported CSV as targets.csv</source>
        <translation>等效命令（导出的 CSV 存为 targets.csv）</translation>
    </message>
    <message>
        <source>Equivalent command</source>
        <translation>等效命令</translation>
    </message>
    <message>
        <source>❙ current   ▾ target</source>
        <translation>❙ 当前   ▾ 目标</translation>
    </message>
    <message>
        <source>Reset offsets</source>
        <translation>重置位移</translation>
    </message>
    <message>
        <source>The commits have moved on %1, and the plan now does something else there.</source>
        <translation>%1 上的已提交位移已变动，方案在这些分区上的效果已不同。</translation>
    </message>
    <message>
        <source>Nothing was written. Review it as it is now, or go back and read again.</source>
        <translation>未写入任何内容。请按现状重新复核，或返回重新读取。</translation>
    </message>
    <message>
        <source>Something has changed, so there is a new question to answer.</source>
        <translation>此后观察到的情况带来了新的待确认问题。</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>未写入任何内容。</translation>
    </message>
    <message>
        <source>down for %1</source>
        <translation>已停机 %1</translation>
    </message>
    <message>
        <source>Another topic</source>
        <translation>其他主题</translation>
    </message>
    <message>
        <source>A topic with no commit yet</source>
        <translation>尚无提交的主题</translation>
    </message>
    <message>
        <source>Choose a group</source>
        <translation>选择消费组</translation>
    </message>
    <message>
        <source>Topics and partitions</source>
        <translation>主题和分区</translation>
    </message>
    <message>
        <source>Topic and partition</source>
        <translation>主题和分区</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Add topic</source>
        <translation>添加主题</translation>
    </message>
    <message>
        <source>no leader answers</source>
        <translation>Leader 无响应</translation>
    </message>
    <message>
        <source>no such topic</source>
        <translation>主题不存在</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>internal to Kafka Streams</source>
        <translation>Kafka Streams 内部主题</translation>
    </message>
    <message>
        <source>The bad record&apos;s offset</source>
        <translation>问题消息的位移</translation>
    </message>
    <message>
        <source>from the consumer&apos;s log, or click it</source>
        <translation>见消费者日志，或点选该消息</translation>
    </message>
    <message>
        <source>Dead-letter topic</source>
        <translation>死信主题</translation>
    </message>
    <message>
        <source>optional; it must exist</source>
        <translation>可选；主题须已存在</translation>
    </message>
    <message>
        <source>%1, stuck</source>
        <translation>%1，卡住</translation>
    </message>
    <message>
        <source>needed: the profile forbids copies here</source>
        <translation>必填：集群配置禁止在本机留存副本</translation>
    </message>
    <message>
        <source>Keep all that is passed over</source>
        <translation>所有被跳过的消息留存</translation>
    </message>
    <message>
        <source>and in dead-letter topic</source>
        <translation>以及死信主题</translation>
    </message>
    <message>
        <source>Quarantine and skip</source>
        <translation>隔离并跳过</translation>
    </message>
    <message>
        <source>Bad record</source>
        <translation>问题消息</translation>
    </message>
    <message>
        <source>Name the bad record</source>
        <translation>指定问题消息</translation>
    </message>
    <message>
        <source>The commit marks where the failing batch begins. The bad record may lie hundreds further on.</source>
        <translation>已提交位移只是失败批次的起点。问题消息可能在其后数百条处。</translation>
    </message>
    <message>
        <source>This cluster&apos;s profile forbids reading records.</source>
        <translation>此集群的配置禁止读取消息。</translation>
    </message>
    <message>
        <source>The group has no commit here.</source>
        <translation>消费组在此分区没有提交。</translation>
    </message>
    <message>
        <source>No permission to read this topic.</source>
        <translation>无权读取此主题。</translation>
    </message>
    <message>
        <source>No record could be read there.</source>
        <translation>在该位置未能读取到消息。</translation>
    </message>
    <message>
        <source>Shown: offsets %1 to %2.</source>
        <translation>显示范围：位移 %1 到 %2。</translation>
    </message>
    <message>
        <source>The commit has stood at %1 for at least %2.</source>
        <translation>已提交位移停在 %1 至少已有 %2。</translation>
    </message>
    <message>
        <source>The commit is at %1, and is not seen to be stuck.</source>
        <translation>已提交位移为 %1，未发现卡住。</translation>
    </message>
    <message>
        <source>The bad record cannot lie before the commit.</source>
        <translation>问题消息不能位于已提交位移之前。</translation>
    </message>
    <message>
        <source>Choose where the records are kept.</source>
        <translation>请选择消息的留存位置。</translation>
    </message>
    <message>
        <source>The new group</source>
        <translation>新消费组</translation>
    </message>
    <message>
        <source>Both groups write to the same downstream, and a key&apos;s new records may be processed before its old ones. The catch-up group reads on past the split point until you stop it, so the consumer must be idempotent.</source>
        <translation>两个消费组写入同一个下游，同一个键的新消息可能先于旧消息被处理。追赶消费组在被你停止前会越过分流点继续消费，因此消费者必须幂等。</translation>
    </message>
    <message>
        <source>Old records: a new group</source>
        <translation>旧消息：新消费组</translation>
    </message>
    <message>
        <source>It gets today&apos;s commits. You start a second copy of the consumer with this group.id, and Lagwarden says when to stop it.</source>
        <translation>它沿用当前的已提交位移。请用此 group.id 另启动一份消费者，Lagwarden 会提示何时停止它。</translation>
    </message>
    <message>
        <source>Live records: this group</source>
        <translation>实时消息：此消费组</translation>
    </message>
    <message>
        <source>It is stopped for a moment and moved to the end of each partition, so that new records are on time again.</source>
        <translation>它会短暂停止，并移到各分区末端，使新消息恢复及时处理。</translation>
    </message>
    <message>
        <source>Split off the backlog</source>
        <translation>分流积压</translation>
    </message>
    <message>
        <source>Name the catch-up group</source>
        <translation>为追赶消费组命名</translation>
    </message>
    <message>
        <source>Nothing is skipped. Every record goes to one group or the other.</source>
        <translation>不会跳过任何消息：每条消息都会由其中一个消费组读取。</translation>
    </message>
    <message>
        <source>The group&apos;s state cannot be read, so the change has to wait.</source>
        <translation>无法读取消费组状态，状态未知时一律不予通过。</translation>
    </message>
    <message>
        <source>Kafka takes a reset only when the whole group is empty, whichever topics it names. A member that was killed, or has a static id, stays until its session times out.</source>
        <translation>无论重置涉及哪些主题，Kafka 都只在整个消费组没有成员时才接受重置。被强制终止或使用静态 ID 的成员，会保留到会话超时。</translation>
    </message>
    <message>
        <source>The group has no members, yet something commits to it. Find that job and stop it.</source>
        <translation>消费组没有成员，但仍有程序在向其提交。请找到该作业并将其停止。</translation>
    </message>
    <message>
        <source>The group is empty. Its commits must also stand still, since a consumer that assigns its own partitions never shows as a member.</source>
        <translation>消费组已没有成员。其已提交位移还须保持不变，因为自行分配分区的消费者不会显示为成员。</translation>
    </message>
    <message>
        <source>Commits must be still for</source>
        <translation>提交须静止的时长</translation>
    </message>
    <message>
        <source>Stop the drill&apos;s consumers</source>
        <translation>停止演练的消费者</translation>
    </message>
    <message>
        <source>Members still there</source>
        <translation>剩余成员</translation>
    </message>
    <message>
        <source>Commits still for</source>
        <translation>提交已静止</translation>
    </message>
    <message>
        <source>Downtime</source>
        <translation>停机时长</translation>
    </message>
    <message>
        <source>At least 10s. Make it longer than a checkpoint.</source>
        <translation>至少 10s，且应长于检查点间隔。</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>移动量</translation>
    </message>
    <message>
        <source>-1000 goes back, 1 goes on</source>
        <translation>-1000 为回退，1 为前进</translation>
    </message>
    <message>
        <source>Point in time</source>
        <translation>时间点</translation>
    </message>
    <message>
        <source>How long ago</source>
        <translation>多久之前</translation>
    </message>
    <message>
        <source>Time at which it stood</source>
        <translation>所处位置对应的时间</translation>
    </message>
    <message>
        <source>CSV file</source>
        <translation>CSV 文件</translation>
    </message>
    <message>
        <source>Rewind only: leave alone every partition that would not go back</source>
        <translation>仅回退：不会回退的分区一律保持不变</translation>
    </message>
    <message>
        <source>Other group</source>
        <translation>其他消费组</translation>
    </message>
    <message>
        <source>Targets by partition</source>
        <translation>各分区的目标</translation>
    </message>
    <message>
        <source>Earliest</source>
        <translation>最早</translation>
    </message>
    <message>
        <source>Replays all that the log still holds.</source>
        <translation>重放日志中仍保留的全部消息。</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Skips the whole backlog.</source>
        <translation>跳过全部积压。</translation>
    </message>
    <message>
        <source>An offset</source>
        <translation>指定位移</translation>
    </message>
    <message>
        <source>The same on every partition.</source>
        <translation>所有分区使用同一位移。</translation>
    </message>
    <message>
        <source>Shift by</source>
        <translation>相对移动</translation>
    </message>
    <message>
        <source>From each commit, as the preview finds it.</source>
        <translation>以预览时各分区的已提交位移为基准。</translation>
    </message>
    <message>
        <source>A point in time</source>
        <translation>指定时间点</translation>
    </message>
    <message>
        <source>The first record written at or after it.</source>
        <translation>该时刻或之后写入的第一条消息。</translation>
    </message>
    <message>
        <source>Some time ago</source>
        <translation>一段时间前</translation>
    </message>
    <message>
        <source>The first record written since then.</source>
        <translation>同上，从现在往前推算。</translation>
    </message>
    <message>
        <source>Where it stood at</source>
        <translation>某时的消费位置</translation>
    </message>
    <message>
        <source>A CSV file</source>
        <translation>CSV 文件</translation>
    </message>
    <message>
        <source>A backup, or an export by Apache&apos;s tool.</source>
        <translation>备份，或 Apache 工具导出的文件。</translation>
    </message>
    <message>
        <source>Another group&apos;s</source>
        <translation>其他消费组</translation>
    </message>
    <message>
        <source>Copies that group&apos;s commits.</source>
        <translation>复制该消费组的已提交位移。</translation>
    </message>
    <message>
        <source>Edit each partition</source>
        <translation>逐个分区编辑</translation>
    </message>
    <message>
        <source>Type the offsets into a table.</source>
        <translation>在表格中输入位移。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open offsets</source>
        <translation>打开位移文件</translation>
    </message>
    <message>
        <source>Offsets (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>位移文件 (*.csv *.tsv *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>A partition with no target stays as it is.</source>
        <translation>未填目标的分区保持不变。</translation>
    </message>
    <message>
        <source>%1: type the offset itself, not a shift.</source>
        <translation>%1：请输入位移本身，而非移动量。</translation>
    </message>
    <message>
        <source>The reset was overwritten</source>
        <translation>重置已被覆盖</translation>
    </message>
    <message>
        <source>Something has committed over it: a consumer that never stopped, or one that keeps its own offsets. Stop it, and reset again.</source>
        <translation>有程序的提交覆盖了重置：可能是从未停止的消费者，或自行保存位移的消费者。请将其停止，然后重新重置。</translation>
    </message>
    <message>
        <source>Finish it or undo it, and then start the consumers.</source>
        <translation>请先完成或撤销此变更，再启动消费者。</translation>
    </message>
    <message>
        <source>The broker did not answer. Lagwarden finds out as soon as it does; then start the consumers.</source>
        <translation>Broker 未响应。一旦响应，Lagwarden 就会查明结果；届时再启动消费者。</translation>
    </message>
    <message>
        <source>No offset was moved.</source>
        <translation>未移动任何位移。</translation>
    </message>
    <message>
        <source>The records are in quarantine.</source>
        <translation>消息已存入隔离区。</translation>
    </message>
    <message>
        <source>Once the cause is fixed, replay them from Change, Quarantine list.</source>
        <translation>修复问题后，请从“变更 &gt; 隔离区列表”重放这些消息。</translation>
    </message>
    <message>
        <source>Start the drill&apos;s consumers</source>
        <translation>启动演练的消费者</translation>
    </message>
    <message>
        <source>They have been down for %1.</source>
        <translation>消费者已停机 %1。</translation>
    </message>
    <message>
        <source>Nothing reads for this group until you do.</source>
        <translation>启动之前，此消费组不会消费任何消息。</translation>
    </message>
    <message>
        <source>The consumers are running</source>
        <translation>消费者正在运行</translation>
    </message>
    <message>
        <source>They go on from their own commits.</source>
        <translation>它们从各自的已提交位移继续消费。</translation>
    </message>
    <message>
        <source>New commits on %1 of %2, none of them before its target.</source>
        <translation>%2中有 %1 个出现新提交，均不早于各自的目标位移。</translation>
    </message>
    <message>
        <source>The earlier change is still unfinished</source>
        <translation>先前的变更仍未完成</translation>
    </message>
    <message>
        <source>Finish or undo it from the audit log, and then start the consumers.</source>
        <translation>请先在审计日志中完成或撤销该变更，再启动消费者。</translation>
    </message>
    <message>
        <source>Change %1. Backup: %2</source>
        <translation>变更 %1。备份：%2</translation>
    </message>
    <message>
        <source>The outcome is not in the audit log.</source>
        <translation>结果未写入审计日志。</translation>
    </message>
    <message>
        <source>The first commit on %1 is already back at the old offset.</source>
        <translation>%1 上的首次提交就已回到原位移。</translation>
    </message>
    <message>
        <source>If you have not started the consumers, something has overwritten the reset. Otherwise the replay was that quick, or the consumer keeps its own offsets. Its log will tell.</source>
        <translation>如果尚未启动消费者，说明有程序覆盖了重置。否则，要么重放确实这么快，要么消费者自行保存位移。请查看消费者日志确认。</translation>
    </message>
    <message>
        <source>Open a link ▾</source>
        <translation>打开链接 ▾</translation>
    </message>
    <message>
        <source>Runbook of %1</source>
        <translation>%1 的运维手册</translation>
    </message>
    <message>
        <source>The runbook&apos;s file</source>
        <translation>运维手册文件</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>基本信息</translation>
    </message>
    <message>
        <source>File, with its own checklist items</source>
        <translation>文件（含自定义检查项）</translation>
    </message>
    <message>
        <source>such as 90s or 15m</source>
        <translation>例如 90s 或 15m</translation>
    </message>
    <message>
        <source>every cluster</source>
        <translation>所有集群</translation>
    </message>
    <message>
        <source>with spaces between them</source>
        <translation>以空格分隔</translation>
    </message>
    <message>
        <source>a program and its arguments; no shell</source>
        <translation>程序及其参数；不经过 shell</translation>
    </message>
    <message>
        <source>Copy your changes, and open the runbook again.</source>
        <translation>请先复制所做的修改，再重新打开运维手册。</translation>
    </message>
    <message>
        <source>&amp;Alarms</source>
        <translation>告警(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Show alarms…</source>
        <translation>显示告警(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Acknowledge all</source>
        <translation>全部确认(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Rules…</source>
        <translation>规则(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Webhooks…</source>
        <translation>Webhook(&amp;W)…</translation>
    </message>
    <message>
        <source>Desktop &amp;notifications</source>
        <translation>桌面通知(&amp;N)</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>%1及以上</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>声音(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Test notification and sound</source>
        <translation>测试通知和声音(&amp;T)</translation>
    </message>
    <message>
        <source>Switch off auto-scaling</source>
        <translation>关闭自动扩缩容</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Finish or undo…</source>
        <translation>完成或撤销…</translation>
    </message>
    <message>
        <source>Its consumers may still be stopped.</source>
        <translation>其消费者可能仍处于停止状态。</translation>
    </message>
    <message>
        <source>Re&amp;view a saved plan…</source>
        <translation>复核已保存的方案(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Audit log, and undo…</source>
        <translation>审计日志与撤销(&amp;A)…</translation>
    </message>
    <message>
        <source>First choose a group that has partitions.</source>
        <translation>请先选择一个有分区的消费组。</translation>
    </message>
    <message>
        <source>Review a saved plan</source>
        <translation>复核已保存的方案</translation>
    </message>
    <message>
        <source>Plans (*.json);;All files (*)</source>
        <translation>方案 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>What you see is from %1 ago.</source>
        <translation>当前显示的是 %1前的数据。</translation>
    </message>
    <message>
        <source>Lagwarden keeps trying.</source>
        <translation>Lagwarden 会持续重试。</translation>
    </message>
    <message>
        <source>The cluster is slow to answer, or this computer was asleep.</source>
        <translation>集群响应缓慢，或本机曾进入休眠。</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>&amp;Drill</source>
        <translation>演练(&amp;D)</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>resolved after %1</source>
        <translation>已结束，历时 %1</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>led by %1</source>
        <translation>由 %1 指挥</translation>
    </message>
    <message>
        <source>Resolve…</source>
        <translation>结束…</translation>
    </message>
    <message>
        <source>%1 more open ▾</source>
        <translation>另 %1 个未结束 ▾</translation>
    </message>
    <message>
        <source>&amp;Incident</source>
        <translation>故障事件(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Declare…</source>
        <translation>宣布故障(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Edit details…</source>
        <translation>编辑详情(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Checklist</source>
        <translation>检查清单(&amp;C)</translation>
    </message>
    <message>
        <source>Checklist &amp;item</source>
        <translation>检查清单项(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>时间线(&amp;T)</translation>
    </message>
    <message>
        <source>Show or &amp;hide the panel</source>
        <translation>显示或隐藏面板(&amp;H)</translation>
    </message>
    <message>
        <source>Add a &amp;note</source>
        <translation>添加备注(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Mark a deploy…</source>
        <translation>标记发布(&amp;M)…</translation>
    </message>
    <message>
        <source>Group&apos;s run&amp;book…</source>
        <translation>消费组运维手册(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Resolve…</source>
        <translation>结束故障(&amp;R)…</translation>
    </message>
    <message>
        <source>Repla&amp;y</source>
        <translation>回放(&amp;Y)</translation>
    </message>
    <message>
        <source>E&amp;xport as one file…</source>
        <translation>导出为单个文件(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;All incidents…</source>
        <translation>所有故障事件(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Open a recording…</source>
        <translation>打开录制文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Not declared</source>
        <translation>未能宣布故障</translation>
    </message>
    <message>
        <source>An incident needs a cluster that has answered, to choose its groups from.</source>
        <translation>宣布故障需要一个已有响应的集群，以便从中选择消费组。</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>未能标记</translation>
    </message>
    <message>
        <source>Choose the deploy&apos;s group first.</source>
        <translation>请先选择此次发布所属的消费组。</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translation>打开录制文件</translation>
    </message>
    <message>
        <source>Recordings and incidents (*.%1);;All files (*)</source>
        <translation>录制文件和故障事件 (*.%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Some of an incident&apos;s entries could not be saved. Quit, and lose them?</source>
        <translation>故障事件的部分条目未能保存。仍要退出并丢弃这些条目吗？</translation>
    </message>
    <message>
        <source>&amp;Copy table or plots</source>
        <translation>复制表格或图表(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save table or plots…</source>
        <translation>保存表格或图表(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Ta&amp;b</source>
        <translation>标签页(&amp;B)</translation>
    </message>
    <message>
        <source>Partitions or groups</source>
        <translation>分区或消费组</translation>
    </message>
    <message>
        <source>Members or brokers</source>
        <translation>成员或 Broker</translation>
    </message>
    <message>
        <source>&amp;Heatmap</source>
        <translation>热力图(&amp;H)</translation>
    </message>
    <message>
        <source>Time &amp;range</source>
        <translation>时间范围(&amp;R)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>更早(&amp;E)</translation>
    </message>
    <message>
        <source>L&amp;ater</source>
        <translation>更晚(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Pause plots</source>
        <translation>暂停图表(&amp;P)</translation>
    </message>
    <message>
        <source>Back to &amp;live</source>
        <translation>回到实时(&amp;L)</translation>
    </message>
    <message>
        <source>Light &amp;theme</source>
        <translation>浅色主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Cluster</source>
        <translation>集群(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Connect…</source>
        <translation>连接(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Import a client file…</source>
        <translation>导入客户端配置文件(&amp;I)…</translation>
    </message>
    <message>
        <source>Try a d&amp;rill</source>
        <translation>试试演练(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next open cluster</source>
        <translation>下一个已打开的集群(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Poll now</source>
        <translation>立即轮询(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Disconnect</source>
        <translation>断开连接(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>消费组(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Filter groups</source>
        <translation>过滤消费组(&amp;F)</translation>
    </message>
    <message>
        <source>Cluster &amp;overview</source>
        <translation>集群概览(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Copy verdict</source>
        <translation>复制结论(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Acknowledge lost or skipped offsets</source>
        <translation>确认已丢失或已跳过的位移(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Look up by name…</source>
        <translation>按名称查找(&amp;L)…</translation>
    </message>
    <message>
        <source>Fo&amp;rget looked-up group</source>
        <translation>不再监控查找到的消费组(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Calculator, with no cluster…</source>
        <translation>计算器（无需集群）(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>%1 – Lagwarden</source>
        <translation>%1 – Lagwarden</translation>
    </message>
    <message>
        <source>Look up a group</source>
        <translation>查找消费组</translation>
    </message>
    <message>
        <source>Its exact name:</source>
        <translation>准确名称：</translation>
    </message>
    <message>
        <source>Days of history</source>
        <translation>历史记录天数</translation>
    </message>
    <message>
        <source>Most MB a day</source>
        <translation>每日上限 MB</translation>
    </message>
    <message>
        <source>Team folder</source>
        <translation>团队文件夹</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Copy the built-in checklist there, to edit it</source>
        <translation>将内置检查清单复制到该处以便编辑</translation>
    </message>
    <message>
        <source>It signs your answers, notes and changes.</source>
        <translation>用于为你的回答、备注和变更署名。</translation>
    </message>
    <message>
        <source>From the next start. The Chinese text is model-translated.</source>
        <translation>下次启动时生效。中文文本由模型翻译。</translation>
    </message>
    <message>
        <source>For each cluster. A lower limit deletes history at once. Incidents are kept whole, whatever the limits.</source>
        <translation>按每个集群计。调低上限会立即删除超出的历史记录。故障事件不受上限影响，始终完整保留。</translation>
    </message>
    <message>
        <source>%1 exists already, and has not been changed.</source>
        <translation>%1 已存在，未作改动。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 of %2 brokers</source>
        <translation>%1/%2 个 Broker</translation>
    </message>
    <message>
        <source>slowed to every %1 s</source>
        <translation>已放慢至每 %1 秒</translation>
    </message>
    <message>
        <source>every %1 s</source>
        <translation>每 %1 秒</translation>
    </message>
    <message>
        <source>%1 requests/s</source>
        <translation>%1 请求/s</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Speed of the drill</source>
        <translation>演练速度</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>大屏</translation>
    </message>
    <message>
        <source>Watching joins no group, commits nothing and creates no topic.</source>
        <translation>监控不会加入消费组、提交位移或创建主题。</translation>
    </message>
    <message>
        <source>Times are in %1. Click to change the zone.</source>
        <translation>时间均为%1。点击可更改时区。</translation>
    </message>
    <message>
        <source>The war-room screen (F11)</source>
        <translation>作战室大屏（F11）</translation>
    </message>
    <message>
        <source>No cluster</source>
        <translation>无集群</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>演练</translation>
    </message>
    <message>
        <source>TLS not verified</source>
        <translation>TLS 未校验</translation>
    </message>
    <message>
        <source>Groups filtered</source>
        <translation>消费组已过滤</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Live, %1 ago</source>
        <translation>实时，%1前</translation>
    </message>
    <message>
        <source>Stale, %1</source>
        <translation>已过期，%1</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Declare incident…</source>
        <translation>宣布故障…</translation>
    </message>
    <message>
        <source>Incident %1</source>
        <translation>故障 %1</translation>
    </message>
    <message>
        <source>&amp;Wall</source>
        <translation>大屏(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Show or close the wall</source>
        <translation>显示或关闭大屏(&amp;S)</translation>
    </message>
    <message>
        <source>Show it &amp;on</source>
        <translation>显示到(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Pin this group on it</source>
        <translation>将此消费组固定到大屏(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Rotate through groups in trouble</source>
        <translation>轮播异常消费组(&amp;R)</translation>
    </message>
    <message>
        <source>Connect to a cluster…</source>
        <translation>连接到集群…</translation>
    </message>
    <message>
        <source>I know a broker&apos;s address</source>
        <translation>我知道 Broker 的地址</translation>
    </message>
    <message>
        <source>One host:port is enough. TLS, logins and tunnels are set there too, and tested step by step.</source>
        <translation>一个 host:port 即可。TLS、认证和隧道也在那里设置，并可逐步测试。</translation>
    </message>
    <message>
        <source>I have a client file</source>
        <translation>我有客户端配置文件</translation>
    </message>
    <message>
        <source>Use the client.properties or kcat.conf that works already, or your team&apos;s profile. You can also drop it here.</source>
        <translation>使用现成的 client.properties、kcat.conf 或团队的集群配置。也可以直接拖放到这里。</translation>
    </message>
    <message>
        <source>Import a client file…</source>
        <translation>导入客户端配置文件…</translation>
    </message>
    <message>
        <source>I want to look around</source>
        <translation>我想先看看</translation>
    </message>
    <message>
        <source>Work through an incident on a simulated cluster. It needs no Kafka, and can harm nothing.</source>
        <translation>在模拟集群上完整处理一次故障。无需 Kafka，也不会造成任何影响。</translation>
    </message>
    <message>
        <source>Try a drill</source>
        <translation>试试演练</translation>
    </message>
    <message>
        <source>Welcome to Lagwarden</source>
        <translation>欢迎使用 Lagwarden</translation>
    </message>
    <message>
        <source>See who is behind, why, when it will drain, and when data will be lost.</source>
        <translation>看清谁在落后、原因何在、积压何时清空、数据何时丢失。</translation>
    </message>
    <message>
        <source>The numbers appear as soon as a broker answers.</source>
        <translation>Broker 一应答，数据就会显示。</translation>
    </message>
    <message>
        <source>The banner above says why. To find out more, choose Test connection in the connect dialog.</source>
        <translation>原因见上方横幅。连接对话框中的“测试”可进一步排查。</translation>
    </message>
    <message>
        <source>+%1 more</source>
        <translation>另 %1 条</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>Which of the two times</source>
        <translation>两个时间中的哪一个</translation>
    </message>
    <message>
        <source>The clocks went back. Which one do you mean?</source>
        <translation>时钟曾回拨。你指的是哪一次？</translation>
    </message>
    <message>
        <source>The first, which is %1 UTC</source>
        <translation>第一次，即 %1 UTC</translation>
    </message>
    <message>
        <source>The second, which is %1 UTC</source>
        <translation>第二次，即 %1 UTC</translation>
    </message>
    <message>
        <source>This computer does not know the zone %1.</source>
        <translation>本机无法识别时区 %1。</translation>
    </message>
    <message>
        <source>This time happened twice, because the clocks went back.</source>
        <translation>由于时钟回拨，这个时间出现了两次。</translation>
    </message>
    <message>
        <source>Choose which one you mean.</source>
        <translation>请选择你指的是哪一次。</translation>
    </message>
    <message>
        <source>%1, which is %2</source>
        <translation>%1，即 %2</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1 文件 (*.%2)</translation>
    </message>
    <message>
        <source>+%1 clusters</source>
        <translation>+%1 个集群</translation>
    </message>
    <message>
        <source>STALE</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>No other groups</source>
        <translation>没有其他消费组</translation>
    </message>
    <message>
        <source>The checklist is done</source>
        <translation>检查清单已完成</translation>
    </message>
    <message>
        <source>No recent events</source>
        <translation>近期无事件</translation>
    </message>
    <message>
        <source>Lag by partition</source>
        <translation>各分区积压</translation>
    </message>
    <message>
        <source>Lag by group</source>
        <translation>各消费组积压</translation>
    </message>
    <message>
        <source>underlined: imported</source>
        <translation>下划线：导入的数据</translation>
    </message>
    <message>
        <source>Nothing measured yet</source>
        <translation>尚无测量数据</translation>
    </message>
    <message>
        <source>0/s</source>
        <translation>0/s</translation>
    </message>
    <message>
        <source>%1 in trouble</source>
        <translation>%1 个异常</translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>%1 个未知</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Check the alarms&apos; set-up</source>
        <translation>请检查告警设置</translation>
    </message>
    <message>
        <source>Growing by %1 records/s.</source>
        <translation>每秒增长 %1 条。</translation>
    </message>
    <message>
        <source>Falling by %1 records/s.</source>
        <translation>每秒下降 %1 条。</translation>
    </message>
    <message>
        <source>No fresh data for %1.</source>
        <translation>已有 %1没有新数据。</translation>
    </message>
    <message>
        <source>Its brokers do not answer.</source>
        <translation>其 Broker 无响应。</translation>
    </message>
    <message>
        <source>Backlog, all groups</source>
        <translation>所有消费组积压量</translation>
    </message>
    <message>
        <source>Read per second</source>
        <translation>每秒消费</translation>
    </message>
    <message>
        <source>%1 muted.</source>
        <translation>%1 个已静音。</translation>
    </message>
    <message>
        <source>%1 of %2 in trouble</source>
        <translation>%2中有 %1 个异常</translation>
    </message>
    <message>
        <source>Not everything can be read</source>
        <translation>部分数据无法读取</translation>
    </message>
    <message>
        <source>%1 of %2 not fully known.</source>
        <translation>%2中有 %1 个数据不全。</translation>
    </message>
    <message>
        <source>No groups to watch</source>
        <translation>没有可监控的消费组</translation>
    </message>
    <message>
        <source>They appear here once a consumer starts.</source>
        <translation>消费者启动后，消费组会显示在此处。</translation>
    </message>
    <message>
        <source>No trouble found so far</source>
        <translation>暂未发现异常</translation>
    </message>
    <message>
        <source>Still measuring %1 of %2.</source>
        <translation>%2中有 %1 个仍在测量。</translation>
    </message>
    <message>
        <source>All healthy</source>
        <translation>全部正常</translation>
    </message>
    <message>
        <source>%1 keeping up.</source>
        <translation>%1跟得上。</translation>
    </message>
    <message>
        <source>%1 alarm</source>
        <translation>%1告警</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>No cluster is open</source>
        <translation>未打开集群</translation>
    </message>
    <message>
        <source>Connect to one in the main window.</source>
        <translation>请在主窗口中连接集群。</translation>
    </message>
    <message>
        <source>The cluster is slow to answer.</source>
        <translation>集群响应缓慢。</translation>
    </message>
    <message>
        <source>No contact with %1</source>
        <translation>与 %1 失联</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>+%1 more, %2 in trouble</source>
        <translation>另有 %1 个，%2 个异常</translation>
    </message>
    <message>
        <source>+%1 more, %2 unknown</source>
        <translation>另有 %1 个，%2 个未知</translation>
    </message>
    <message>
        <source>+%1 more, no trouble so far</source>
        <translation>另有 %1 个，暂无异常</translation>
    </message>
    <message>
        <source>+%1 more, all healthy</source>
        <translation>另有 %1 个，全部正常</translation>
    </message>
    <message>
        <source>Wall – Lagwarden</source>
        <translation>大屏 – Lagwarden</translation>
    </message>
    <message>
        <source>War-room screen</source>
        <translation>作战室大屏</translation>
    </message>
    <message>
        <source>There is no screen &quot;%1&quot;.</source>
        <translation>没有屏幕“%1”。</translation>
    </message>
    <message>
        <source>The screens are %1.</source>
        <translation>可用屏幕：%1。</translation>
    </message>
    <message>
        <source>Arm: apply as soon as every guard passes</source>
        <translation>就绪即执行：防护检查全部通过后立即自动执行</translation>
    </message>
    <message>
        <source>The last check refused, and nothing was written.</source>
        <translation>最后一次检查未通过，未写入任何内容。</translation>
    </message>
    <message>
        <source>Checking again, saving the backup, writing…</source>
        <translation>正在再次检查、保存备份并写入…</translation>
    </message>
    <message>
        <source>Armed. It will write with no further click.</source>
        <translation>已开启“就绪即执行”。将自动写入，无需再点击。</translation>
    </message>
    <message>
        <source>Every guard passes.</source>
        <translation>防护检查全部通过。</translation>
    </message>
    <message>
        <source>Waiting for the guards.</source>
        <translation>正在等待防护检查通过。</translation>
    </message>
    <message>
        <source>A guard has failed. Go back to put it right.</source>
        <translation>有防护检查未通过。请返回修正。</translation>
    </message>
    <message>
        <source>What happened, and the ticket</source>
        <translation>发生了什么，以及工单号</translation>
    </message>
    <message>
        <source>At this screen</source>
        <translation>在此屏幕前</translation>
    </message>
    <message>
        <source>On their own machine</source>
        <translation>在对方电脑上</translation>
    </message>
    <message>
        <source>Reviewer&apos;s name</source>
        <translation>复核人姓名</translation>
    </message>
    <message>
        <source>I am the reviewer, and have checked the preview</source>
        <translation>我是复核人，已核对预览</translation>
    </message>
    <message>
        <source>Their code</source>
        <translation>复核码</translation>
    </message>
    <message>
        <source>Go without a reviewer</source>
        <translation>不经复核直接操作</translation>
    </message>
    <message>
        <source>Unlock writes to this cluster, for this one change</source>
        <translation>解锁对此集群的写入，仅限本次变更</translation>
    </message>
    <message>
        <source>Name to confirm</source>
        <translation>用于确认的名称</translation>
    </message>
    <message>
        <source>Save the plan to send…</source>
        <translation>保存方案以便发送…</translation>
    </message>
    <message>
        <source>A second person checks</source>
        <translation>由第二人复核</translation>
    </message>
    <message>
        <source>Last, type the name: %1</source>
        <translation>最后，请输入名称：%1</translation>
    </message>
    <message>
        <source>The audit log will mark this change as solo.</source>
        <translation>审计日志会将此变更标记为单人操作。</translation>
    </message>
    <message>
        <source>The profile or the runbook protects a group here: it always needs a reviewer.</source>
        <translation>此处有消费组受集群配置或运维手册保护：始终需要复核人。</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>你的复核码</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>%1 of %2 pass</source>
        <translation>%1/%2 项通过</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>第 %1 步，共 %2 步：%3</translation>
    </message>
    <message>
        <source>The profile forbids all changes</source>
        <translation>集群配置禁止一切变更</translation>
    </message>
    <message>
        <source>For this one change</source>
        <translation>仅限本次变更</translation>
    </message>
    <message>
        <source>Locked again</source>
        <translation>已重新锁定</translation>
    </message>
    <message>
        <source>Writes unlock at Review</source>
        <translation>在“复核”步骤解锁写入</translation>
    </message>
    <message>
        <source>Consumer backlog</source>
        <translation>消费积压</translation>
    </message>
    <message>
        <source>Find where the backlog is</source>
        <translation>定位积压所在</translation>
    </message>
    <message>
        <source>If all partitions are behind, suspect the consumers or the producers. If only a few are, suspect a key, a record, a member or a broker.</source>
        <translation>所有分区都积压，问题多在消费者或生产端。只有少数分区积压，问题多在某个键、某条消息、某个成员或某个 Broker。</translation>
    </message>
    <message>
        <source>Compare in with out</source>
        <translation>对比流入与流出</translation>
    </message>
    <message>
        <source>Nothing drains until more is read than written. See which of the two changed, and when.</source>
        <translation>只有读得比写得多，积压才会减少。查看两者中哪个变了、何时变的。</translation>
    </message>
    <message>
        <source>See how late the business is</source>
        <translation>查看业务延迟了多久</translation>
    </message>
    <message>
        <source>The age of the oldest unread record is the delay that users feel. Tell the business owner if it is past the SLA.</source>
        <translation>最早未读消息的延迟就是用户感受到的延迟。若已超过 SLA，请通知业务负责人。</translation>
    </message>
    <message>
        <source>Consumers are alive and settled</source>
        <translation>消费者存活且稳定</translation>
    </message>
    <message>
        <source>Compare the members with the replicas that should be running. A group that keeps rebalancing reads little.</source>
        <translation>对比成员数与应在运行的副本数。不断再均衡的消费组读不了多少消息。</translation>
    </message>
    <message>
        <source>Brokers and replicas are well</source>
        <translation>Broker 和副本状态正常</translation>
    </message>
    <message>
        <source>Lag on offline or under-replicated partitions is the cluster&apos;s fault. Mend that before touching the consumers.</source>
        <translation>离线或副本不足的分区出现积压，是集群的问题。先修复集群，再动消费者。</translation>
    </message>
    <message>
        <source>Retention outlasts the recovery</source>
        <translation>保留期长于恢复所需时间</translation>
    </message>
    <message>
        <source>Unread records are deleted like any others. If loss comes before the drain, check the brokers&apos; disks and extend the retention now.</source>
        <translation>未读的消息同样会被删除。如果数据丢失会早于积压清空，请检查 Broker 磁盘并立即延长保留期。</translation>
    </message>
    <message>
        <source>Write down what was never read</source>
        <translation>记下从未被读取的范围</translation>
    </message>
    <message>
        <source>Note the offsets and tell the business owner. Check auto.offset.reset before any consumer restarts, as it decides what else is skipped.</source>
        <translation>记下位移并通知业务负责人。在任何消费者重启之前先检查 auto.offset.reset，它决定了还有哪些消息会被跳过。</translation>
    </message>
    <message>
        <source>Look for a recent deploy</source>
        <translation>排查近期发布</translation>
    </message>
    <message>
        <source>Ask about releases, flags and configuration, of the consumers and of what they call. Mark a deploy to compare the speed before and after it.</source>
        <translation>询问消费者及其调用的服务有无发布、开关或配置变动。标记发布后可对比其前后的速度。</translation>
    </message>
    <message>
        <source>Check failure and retry rates</source>
        <translation>检查失败率和重试率</translation>
    </message>
    <message>
        <source>Lagwarden cannot see errors or retries. In the consumers&apos; logs and metrics, look for exceptions, time-outs and one record tried again and again.</source>
        <translation>这两项从位移都看不出来。请在消费者的日志和指标中查找异常、超时，以及被反复重试的同一条消息。</translation>
    </message>
    <message>
        <source>Check the brokers&apos; disks</source>
        <translation>检查 Broker 磁盘</translation>
    </message>
    <message>
        <source>Check database, cache and services</source>
        <translation>检查数据库、缓存和服务</translation>
    </message>
    <message>
        <source>Time each stage of a record: fetch, decode, database, remote calls, commit. The slowest one is the bottleneck.</source>
        <translation>测量一条消息在各阶段的耗时：拉取、解码、数据库、远程调用、提交。最慢的就是瓶颈。</translation>
    </message>
    <message>
        <source>Restore the consumers</source>
        <translation>恢复消费者</translation>
    </message>
    <message>
        <source>Restart or move those that are gone or slow, a few at a time and with a graceful shutdown. If they keep dropping out, lower max.poll.records. A job that commits only at checkpoints may still be reading: check it first.</source>
        <translation>重启或迁移已掉线或变慢的消费者，每次只动几个，并优雅停机。如果它们反复掉线，请调低 max.poll.records。只在检查点提交的作业可能仍在消费：请先核实。</translation>
    </message>
    <message>
        <source>Roll back a bad release</source>
        <translation>回滚有问题的发布</translation>
    </message>
    <message>
        <source>If the trouble began with a release, go back first and find the reason later. Make one risky change at a time.</source>
        <translation>如果问题始于某次发布，先回滚，再查原因。每次只做一项有风险的变更。</translation>
    </message>
    <message>
        <source>End the open transaction</source>
        <translation>结束未完成的事务</translation>
    </message>
    <message>
        <source>Isolate the poison record</source>
        <translation>隔离毒消息</translation>
    </message>
    <message>
        <source>The commit marks where the failing batch begins; the consumer&apos;s log names the record. Keep a copy of all that you pass over. Never retry it for ever.</source>
        <translation>已提交位移标出的是失败批次的起点；具体是哪条消息要看消费者日志。跳过的所有消息都要留存副本。切勿无限重试。</translation>
    </message>
    <message>
        <source>Turn on a dead-letter queue</source>
        <translation>启用死信队列</translation>
    </message>
    <message>
        <source>Send a failing record through retry topics with growing delays, and then to a dead-letter topic. A skip switch needs an approver and an expiry.</source>
        <translation>让失败的消息依次经过延迟递增的重试主题，最后进入死信主题。跳过开关必须有审批人和失效时间。</translation>
    </message>
    <message>
        <source>Relieve the hot partition</source>
        <translation>缓解热点分区</translation>
    </message>
    <message>
        <source>Find the key behind it. Have its producer slow down, or spread that key over several where order allows.</source>
        <translation>找出造成热点的键。让其生产者降速，或在顺序要求允许时把该键打散为多个。</translation>
    </message>
    <message>
        <source>Pause non-core producers</source>
        <translation>暂停非核心生产者</translation>
    </message>
    <message>
        <source>Backfills, batch jobs and analytics can wait. Note each one, so that it is started again.</source>
        <translation>数据回填、批处理作业和分析任务可以等。逐一记下，以便之后重新启动。</translation>
    </message>
    <message>
        <source>Bring production under what the group can read, in the producers or with a broker quota.</source>
        <translation>在生产者端限速或使用 Broker 配额，将生产速率降到消费组的消费能力以下。</translation>
    </message>
    <message>
        <source>Shed or merge low-value events</source>
        <translation>丢弃或合并低价值事件</translation>
    </message>
    <message>
        <source>Sample them, or keep only the latest for each key, with the business owner&apos;s consent. Never drop core business records.</source>
        <translation>征得业务负责人同意后，对其抽样，或每个键只保留最新一条。切勿丢弃核心业务消息。</translation>
    </message>
    <message>
        <source>Switch off non-core steps</source>
        <translation>关闭非核心处理步骤</translation>
    </message>
    <message>
        <source>Leave out enrichment, notifications and extra logging in the consumer until the backlog is gone.</source>
        <translation>在积压清空之前，暂停消费者中的数据补全、通知和额外日志。</translation>
    </message>
    <message>
        <source>Downstream has room</source>
        <translation>下游尚有余量</translation>
    </message>
    <message>
        <source>Ask its owner what it can take. More consumers on a database at its limit make everything slower. With no room, degrade and limit the rate instead.</source>
        <translation>询问下游负责人能承受多少。数据库已到极限时，增加消费者只会让一切更慢。若没有余量，应改为降级并限速。</translation>
    </message>
    <message>
        <source>Partitions allow more consumers</source>
        <translation>分区数足以容纳更多消费者</translation>
    </message>
    <message>
        <source>A partition has one reader, so consumers beyond the partitions sit idle. New partitions take only new records, and change where keys land.</source>
        <translation>一个分区只由一个消费者读取，超出分区数的消费者会闲置。新分区只接收新消息，而且会改变键与分区的对应关系。</translation>
    </message>
    <message>
        <source>Scale out in steps</source>
        <translation>分批扩容</translation>
    </message>
    <message>
        <source>Add at most five at a time. Wait for the rebalance, and go on only if throughput rose and downstream holds.</source>
        <translation>每次最多增加五个。等再均衡完成，只有吞吐量上升且下游撑得住时才继续。</translation>
    </message>
    <message>
        <source>Batch reads and writes</source>
        <translation>批量读写</translation>
    </message>
    <message>
        <source>Write many records to a request, and tune max.poll.records and the fetch sizes. With worker threads, bound the queue, pause when it is full, and commit only unbroken runs.</source>
        <translation>每个请求写入多条消息，并调整 max.poll.records 和拉取大小。使用工作线程时，要限制队列长度，队列满时暂停拉取，且只提交连续处理完的位移。</translation>
    </message>
    <message>
        <source>Split live from old records</source>
        <translation>将实时消息与旧消息分流</translation>
    </message>
    <message>
        <source>A second group takes over the old range, and only then the main one jumps to live records. It needs idempotent consumers. A wider relay topic or a dump to temporary storage is only for teams that have rehearsed it.</source>
        <translation>先由第二个消费组接管旧消息区间，之后主消费组才能跳到实时消息。这要求消费者是幂等的。分区更多的中转主题或转储到临时存储，只适合演练过的团队。</translation>
    </message>
    <message>
        <source>Replay the old ones slowly</source>
        <translation>慢速重放旧消息</translation>
    </message>
    <message>
        <source>Limit the second group&apos;s rate to what downstream has left over. Never replay into a consumer that is not idempotent.</source>
        <translation>将第二个消费组的速率限制在下游的余量之内。切勿向非幂等的消费者重放。</translation>
    </message>
    <message>
        <source>Reset offsets, as a last resort</source>
        <translation>重置位移（最后手段）</translation>
    </message>
    <message>
        <source>Skipping throws records away. The wizard previews the change, needs a second person, and keeps a backup.</source>
        <translation>跳过就是丢弃消息。向导会预览变更、要求第二人复核，并保留备份。</translation>
    </message>
    <message>
        <source>Watch the time to drain</source>
        <translation>关注清空时间</translation>
    </message>
    <message>
        <source>It should fall by a minute each minute. If it does not, go back to the findings.</source>
        <translation>每过一分钟，它就应减少一分钟。否则请重新查看诊断结果。</translation>
    </message>
    <message>
        <source>Backlog and age are back to normal</source>
        <translation>积压量和延迟已恢复正常</translation>
    </message>
    <message>
        <source>Look at every partition, not only at the total.</source>
        <translation>要看每个分区，不要只看总量。</translation>
    </message>
    <message>
        <source>Nothing lost or doubled is owed</source>
        <translation>丢失或重复的消息均已补救</translation>
    </message>
    <message>
        <source>Make good what expired or was skipped. Crashes, rebalances and rewinds process records twice, which offsets cannot show: ask the application&apos;s owners.</source>
        <translation>补救已过期或被跳过的消息。崩溃、再均衡和位移回退会导致消息被重复处理，而这从位移看不出来：请询问应用负责人。</translation>
    </message>
    <message>
        <source>Dead letters are replayed</source>
        <translation>死信已重放</translation>
    </message>
    <message>
        <source>Once the cause is fixed, replay them at a limited rate and with a bounded number of tries.</source>
        <translation>原因修复后，限速重放死信，并限制尝试次数。</translation>
    </message>
    <message>
        <source>Temporary measures are undone</source>
        <translation>临时措施已撤销</translation>
    </message>
    <message>
        <source>Lift throttles, restart paused producers, turn off skip switches, restore the retention, and scale in one consumer at a time.</source>
        <translation>解除限流，重启已暂停的生产者，关闭跳过开关，恢复保留期，并逐个缩容消费者。</translation>
    </message>
    <message>
        <source>The postmortem is written</source>
        <translation>复盘报告已写完</translation>
    </message>
    <message>
        <source>The figures, graphs and timeline are drafted for you. Add the causes, and give each action an owner and a date.</source>
        <translation>数据、图表和时间线已自动起草。请补充原因，并为每个改进项指定负责人和日期。</translation>
    </message>
    <message>
        <source>Broker 2 drops out of sync and starves the partitions that it leads, for five more minutes.</source>
        <translation>Broker 2 失去同步，以它为 Leader 的分区几乎读不到消息，还将持续五分钟。</translation>
    </message>
    <message>
        <source>A job that commits at checkpoints, with no members, stops committing.</source>
        <translation>一个在检查点提交、没有成员的作业停止了提交。</translation>
    </message>
    <message>
        <source>A release makes every member much slower; it is rolled back after six minutes.</source>
        <translation>一次发布使所有成员大幅变慢；六分钟后回滚。</translation>
    </message>
    <message>
        <source>The consumers are down for longer than retention; they start again after four minutes.</source>
        <translation>消费者停机时间超过保留期；四分钟后重新启动。</translation>
    </message>
    <message>
        <source>The group loses half of its members; they are back after six minutes.</source>
        <translation>消费组失去一半成员；六分钟后恢复。</translation>
    </message>
    <message>
        <source>Nothing is wrong: busy, idle and rarely committing groups all keep up.</source>
        <translation>一切正常：繁忙的、空闲的和很少提交的消费组都跟得上。</translation>
    </message>
    <message>
        <source>One key floods one partition, for ten more minutes.</source>
        <translation>一个键的消息大量涌入一个分区，还将持续十分钟。</translation>
    </message>
    <message>
        <source>A deploy leaves the group with no members; they are back after four minutes.</source>
        <translation>一次发布使消费组失去全部成员；四分钟后恢复。</translation>
    </message>
    <message>
        <source>A stopped group is reset to the latest offsets, and starts again looking healthy.</source>
        <translation>已停止的消费组被重置到最新位移，重新启动后看似正常。</translation>
    </message>
    <message>
        <source>A producer leaves a transaction open on one partition, for five more minutes.</source>
        <translation>一个生产者在某个分区上留下未完成的事务，还将持续五分钟。</translation>
    </message>
    <message>
        <source>A stopped group has a commit far beyond the end of one partition.</source>
        <translation>已停止的消费组在某个分区上的已提交位移远超日志末端。</translation>
    </message>
    <message>
        <source>Every partition has a consumer to itself, and that is not enough.</source>
        <translation>每个分区都已独占一个消费者，但仍然不够。</translation>
    </message>
    <message>
        <source>Orders more than double and one partition runs hot; more consumers start after three minutes.</source>
        <translation>订单量增至两倍以上，一个分区成为热点；三分钟后有更多消费者启动。</translation>
    </message>
    <message>
        <source>Members are thrown out and rejoin every few seconds, for five more minutes.</source>
        <translation>成员每隔几秒就被踢出并重新加入，还将持续五分钟。</translation>
    </message>
    <message>
        <source>After an outage of ten minutes, the group works off its backlog.</source>
        <translation>中断十分钟后，消费组正在消化积压。</translation>
    </message>
    <message>
        <source>Too few members fall behind on a topic with short retention.</source>
        <translation>成员太少，在保留期很短的主题上越落越远。</translation>
    </message>
    <message>
        <source>One member runs at a third of its speed, for six more minutes.</source>
        <translation>一个成员的速度降至原来的三分之一，还将持续六分钟。</translation>
    </message>
    <message>
        <source>Every member hangs, yet stays in the group; they come free after five minutes.</source>
        <translation>所有成员都已挂起，但仍留在消费组中；五分钟后恢复。</translation>
    </message>
    <message>
        <source>A bad record stops one partition while the rest advance, for eight more minutes.</source>
        <translation>一条坏消息卡住了一个分区，其余分区照常推进，还将持续八分钟。</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Built with Qt, toml++, librdkafka, OpenSSL, QtKeychain and QCustomPlot. The heatmap&apos;s colours are cividis, by Nuñez, Anderton and Renslow. The Chinese text is model-translated.</source>
        <translation>基于 Qt、toml++、librdkafka、OpenSSL、QtKeychain 和 QCustomPlot 构建。热力图配色为 Nuñez、Anderton 和 Renslow 的 cividis。中文文本由模型翻译。</translation>
    </message>
    <message>
        <source>Cha&amp;nge</source>
        <translation>变更(&amp;N)</translation>
    </message>
    <message>
        <source>Fill in &quot;%1&quot;.</source>
        <translation>请填写“%1”。</translation>
    </message>
    <message>
        <source>The keychain&apos;s entry %1 is not a key.</source>
        <translation>密钥环条目 %1 不是密钥。</translation>
    </message>
    <message>
        <source>OpenSSL could not encrypt the record.</source>
        <translation>OpenSSL 无法加密该消息。</translation>
    </message>
    <message>
        <source>records wait that no member reads</source>
        <translation>有消息在等待，但没有成员读取</translation>
    </message>
    <message>
        <source>its commits are gone, with records unread</source>
        <translation>已提交位移已消失，仍有消息未读</translation>
    </message>
    <message>
        <source>some groups are not watched</source>
        <translation>部分消费组未被监视</translation>
    </message>
    <message>
        <source>Check the members&apos; subscription and assignor. A restart of one member makes the group assign all partitions anew.</source>
        <translation>检查成员的订阅和分配策略。重启一个成员会让消费组重新分配所有分区。</translation>
    </message>
    <message>
        <source>Unread topic</source>
        <translation>主题无人读取</translation>
    </message>
    <message>
        <source>Restart the listener of that topic. If the group has left it for good, dismiss the topic.</source>
        <translation>重启该主题的监听器。如果消费组已不再使用它，请忽略该主题。</translation>
    </message>
    <message>
        <source>Never committed</source>
        <translation>从未提交</translation>
    </message>
    <message>
        <source>Check the consumer&apos;s log for a record that it fails on. If it keeps its offsets elsewhere, dismiss the topic.</source>
        <translation>在消费者日志中查找导致失败的消息。如果它把位移保存在别处，请忽略该主题。</translation>
    </message>
    <message>
        <source>Commits expiring</source>
        <translation>位移即将过期</translation>
    </message>
    <message>
        <source>Have its consumers read those topics while the commits last. Once they are gone, restore them before any restart.</source>
        <translation>在已提交位移过期前，让消费者读取这些主题。位移一旦消失，请先恢复再重启。</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>无人读取</translation>
    </message>
    <message>
        <source>Connect workers and schema registries keep no offsets in their group.</source>
        <translation>Connect 工作节点和 Schema Registry 不在其组中保存位移。</translation>
    </message>
    <message>
        <source>Its offsets cannot be read, so it may be behind on any topic.</source>
        <translation>无法读取其位移，因此它可能在任何主题上落后。</translation>
    </message>
    <message>
        <source>Records have arrived since the group began, so all of that log is counted.</source>
        <translation>消费组启动后已有消息到达，因此整个日志都计入积压。</translation>
    </message>
    <message>
        <source>The total may lack some topics.</source>
        <translation>合计可能缺少部分主题。</translation>
    </message>
    <message>
        <source>Kafka hides commits on topics that you may not describe.</source>
        <translation>对于你无权 Describe 的主题，Kafka 会隐藏其上的提交。</translation>
    </message>
    <message>
        <source>One offset raises no alarm.</source>
        <translation>仅差一个位移不会触发告警。</translation>
    </message>
    <message>
        <source>Records of %1 are stamped %2 before they arrive.</source>
        <translation>%1 的消息时间戳比到达时间早 %2。</translation>
    </message>
    <message>
        <source>A producer&apos;s clock is probably slow, or it stamps event times. Ages are corrected for that.</source>
        <translation>生产者的时钟可能偏慢，或它写入的是事件时间。等待时长已据此修正。</translation>
    </message>
    <message>
        <source>Topic %1 is dismissed.</source>
        <translation>主题 %1 已忽略。</translation>
    </message>
    <message>
        <source>Its unread records are not in the total, and raise no alarm.</source>
        <translation>其中无人读取的消息不计入合计，也不触发告警。</translation>
    </message>
    <message>
        <source>Its backlog of %1 is not in the total while no records arrive.</source>
        <translation>只要没有新消息到达，其 %1 的积压就不计入合计。</translation>
    </message>
    <message>
        <source>This cluster is too large to watch whole: %1 of its %2 groups are left out, and raise no alarms of their own.</source>
        <translation>该集群太大，无法全部监视：%2 个消费组中有 %1 个被略过，它们不会单独触发告警。</translation>
    </message>
    <message>
        <source>Commit gone</source>
        <translation>位移已消失</translation>
    </message>
    <message>
        <source>%1 of at least %2</source>
        <translation>%1 / 至少 %2</translation>
    </message>
    <message>
        <source>probably read already</source>
        <translation>可能已读取</translation>
    </message>
    <message>
        <source>The commit on %1 is one offset short. The consumer probably commits its last record&apos;s offset rather than the next, or that offset is a transaction&apos;s marker.</source>
        <translation>%1 的提交少了一个位移。消费者提交的可能是最后一条消息的位移而非下一条，或者该位移是事务标记。</translation>
    </message>
    <message>
        <source>Its commits were deleted, with records unread</source>
        <translation>已提交位移被删除，仍有消息未读</translation>
    </message>
    <message>
        <source>Its commits have expired, with records unread</source>
        <translation>已提交位移已过期，仍有消息未读</translation>
    </message>
    <message>
        <source>Its commits can expire at any moment</source>
        <translation>已提交位移随时可能过期</translation>
    </message>
    <message>
        <source>Its commits expire in %1</source>
        <translation>已提交位移将在 %1 后过期</translation>
    </message>
    <message>
        <source>No member reads %1, so the broker will forget where the group stood. By default, a restart then skips all that is unread.</source>
        <translation>没有成员读取 %1，因此 Broker 会忘记消费组的位置。此后重启默认会跳过所有未读消息。</translation>
    </message>
    <message>
        <source>The time is an estimate.</source>
        <translation>该时间为估算值。</translation>
    </message>
    <message>
        <source>The oldest unread record of %1 has used %2% of delete.retention.ms. After that compaction removes tombstones, and the group misses those deletes.</source>
        <translation>%1 最早的未读消息已用去 delete.retention.ms 的 %2%。此后日志压实会移除墓碑消息，消费组将错过这些删除。</translation>
    </message>
    <message>
        <source>Recovering, but %1 is not moving</source>
        <translation>正在恢复，但 %1 没有进展</translation>
    </message>
    <message>
        <source>Its commit has not moved for %1. Its consumer may be busy with other partitions, so the time to drain is unknown until it moves.</source>
        <translation>它已停留 %1。它可能在等待轮到自己被读取，因此在它前进之前无法给出清空时间。</translation>
    </message>
    <message>
        <source>Records are waiting on %1, and its commit has not moved since they arrived.</source>
        <translation>%1 上有消息在等待，尚未看到提交跟上。</translation>
    </message>
    <message>
        <source>Still stuck on %1, with the consumers stopped</source>
        <translation>消费者已停止，%1 仍然卡住</translation>
    </message>
    <message>
        <source>%1 stood at offset %2 before they stopped, and will begin there again.</source>
        <translation>消费者停止前 %1 停在位移 %2，重启后仍将从那里开始。</translation>
    </message>
    <message>
        <source>%1 records wait there, and %2/s arrive.</source>
        <translation>有 %1 条消息在等待，且每秒新增 %2 条。</translation>
    </message>
    <message>
        <source>%1 records wait there.</source>
        <translation>有 %1 条消息在等待。</translation>
    </message>
    <message>
        <source>No member is assigned %1</source>
        <translation>%1 没有分配给任何成员</translation>
    </message>
    <message>
        <source>The group is not ready: a topic of its topology is missing or does not fit.</source>
        <translation>消费组尚未就绪：其拓扑中的某个主题缺失或不匹配。</translation>
    </message>
    <message>
        <source>The group has members, but they own no partition at all.</source>
        <translation>消费组有成员，但它们没有分到任何分区。</translation>
    </message>
    <message>
        <source>Consumers find added partitions when they refresh their metadata, by default within 5 min.</source>
        <translation>消费者在刷新元数据时发现新增分区，默认在 5 分钟内。</translation>
    </message>
    <message>
        <source>No member reads %1 any more</source>
        <translation>已没有成员读取 %1</translation>
    </message>
    <message>
        <source>The members read only the group&apos;s other topics.</source>
        <translation>成员只读取该消费组的其他主题。</translation>
    </message>
    <message>
        <source>Nothing has been committed on %1</source>
        <translation>%1 上从未有过提交</translation>
    </message>
    <message>
        <source>A member is assigned, and records have arrived since.</source>
        <translation>分区已分配给成员，且此后有消息到达。</translation>
    </message>
    <message>
        <source>Not known while nothing is read</source>
        <translation>没有读取时无法判断</translation>
    </message>
    <message>
        <source>%1 skipped into quarantine</source>
        <translation>%1 条已跳过并隔离</translation>
    </message>
    <message>
        <source>What was skipped is no longer owed</source>
        <translation>跳过的消息已无待重放</translation>
    </message>
    <message>
        <source>the broker cannot reset share groups</source>
        <translation>Broker 无法重置共享组</translation>
    </message>
    <message>
        <source>Lagwarden&apos;s reads would spend that application&apos;s quota.</source>
        <translation>Lagwarden 的读取会占用该应用的配额。</translation>
    </message>
    <message>
        <source>Yet its commits have moved forward again and again, as a job&apos;s do.</source>
        <translation>但它的提交一再前进，像是某个作业所为。</translation>
    </message>
    <message>
        <source>Its earlier commits cannot be read, so a stopped job is not ruled out.</source>
        <translation>无法读取它更早的提交，因此不能排除它是已停止的作业。</translation>
    </message>
    <message>
        <source>No first record is missed</source>
        <translation>不会漏掉最初的消息</translation>
    </message>
    <message>
        <source>Its readers get a commit at the start</source>
        <translation>其读取方会在起点得到一次提交</translation>
    </message>
    <message>
        <source>Said to start at the earliest: %1</source>
        <translation>已声明从最早位移开始：%1</translation>
    </message>
    <message>
        <source>No start can be committed for %1. Stop those consumers, or check that they have auto.offset.reset=earliest and say so (--readers-start-earliest).</source>
        <translation>无法为 %1 提交起点。请停止这些消费者，或确认它们设置了 auto.offset.reset=earliest 并加以声明（--readers-start-earliest）。</translation>
    </message>
    <message>
        <source>The partitions were added, but %1 has no commit on them. Reset it to the earliest offset there, or it may miss their first records.</source>
        <translation>分区已添加，但 %1 在其上没有提交。请把它在这些分区上重置到最早位移，否则可能漏掉最初的消息。</translation>
    </message>
    <message>
        <source>Its running readers have auto.offset.reset=earliest</source>
        <translation>运行中的读取方已设置 auto.offset.reset=earliest</translation>
    </message>
    <message>
        <source>%1 has started meanwhile.</source>
        <translation>%1 在此期间已启动。</translation>
    </message>
    <message>
        <source>The undo is refused while any group still has to read one of them. Lagwarden cannot see readers that commit nothing to Kafka.</source>
        <translation>只要还有消费组未读完这些消息，就会被拒绝。不向 Kafka 提交位移的读取方无法被发现。</translation>
    </message>
    <message>
        <source>Kafka hides some groups from you. It lists them all with Describe on the cluster.</source>
        <translation>Kafka 对你隐藏了部分消费组。拥有集群的 Describe 权限才能列出全部。</translation>
    </message>
    <message>
        <source>A share group is not split.</source>
        <translation>共享组不能拆分。</translation>
    </message>
    <message>
        <source>Add members instead: it can have more of them than partitions.</source>
        <translation>请改为增加成员：它的成员数可以多于分区数。</translation>
    </message>
    <message>
        <source>The copy is encrypted, and its key cannot be had.</source>
        <translation>副本已加密，但无法取得其密钥。</translation>
    </message>
    <message>
        <source>The encrypted copy is damaged.</source>
        <translation>加密的副本已损坏。</translation>
    </message>
    <message>
        <source>The partitioner is murmur2, crc32 or fnv1a.</source>
        <translation>分区器应为 murmur2、crc32 或 fnv1a。</translation>
    </message>
    <message>
        <source>Lagwarden cannot tell how the producers of %1 choose a key&apos;s partition.</source>
        <translation>无法判断 %1 的生产者如何按键分区。</translation>
    </message>
    <message>
        <source>Name their partitioner: murmur2 (Java), crc32 (librdkafka) or fnv1a (Sarama).</source>
        <translation>请指定其分区器：murmur2（Java）、crc32（librdkafka）或 fnv1a（Sarama）。</translation>
    </message>
    <message>
        <source>Keys placed there by: murmur2, crc32 or fnv1a</source>
        <translation>分区器：murmur2、crc32 或 fnv1a</translation>
    </message>
    <message>
        <source>as its producers do</source>
        <translation>与其生产者一致</translation>
    </message>
    <message>
        <source>Keep their timestamps, even near the retention</source>
        <translation>即使接近保留期也保留原时间戳</translation>
    </message>
    <message>
        <source>Their old timestamps are past half of the topic&apos;s retention, so they could be deleted before they are read.</source>
        <translation>它们的旧时间戳已超过主题保留期的一半，可能在被读取前就被删除。</translation>
    </message>
    <message>
        <source>Stamp them afresh (--fresh-timestamps), or say that they keep theirs (--keep-timestamps).</source>
        <translation>请重新打时间戳（--fresh-timestamps），或声明保留原时间戳（--keep-timestamps）。</translation>
    </message>
    <message>
        <source>Keys are placed by %1.</source>
        <translation>按 %1 对键分区。</translation>
    </message>
    <message>
        <source>Name another partitioner if the topic&apos;s producers use one.</source>
        <translation>如果该主题的生产者使用其他分区器，请另行指定。</translation>
    </message>
    <message>
        <source>The copies will not be encrypted.</source>
        <translation>副本不会被加密。</translation>
    </message>
    <message>
        <source>No keychain can be used here to hold a key. They go into a file that only you can read.</source>
        <translation>此处没有可用于保存密钥的密钥环。副本会写入只有你能读取的文件。</translation>
    </message>
    <message>
        <source>Group %1 is of an unsupported type.</source>
        <translation>消费组 %1 的类型不受支持。</translation>
    </message>
    <message>
        <source>No last commits of this group are on record.</source>
        <translation>没有该消费组最后提交的记录。</translation>
    </message>
    <message>
        <source>Lagwarden keeps them only if it was running on this computer while the group had unread records and no consumer.</source>
        <translation>当本机的窗口或 watch 发现它有未读消息且无人读取时，才会保存这些位移。</translation>
    </message>
    <message>
        <source>its last commits</source>
        <translation>它最后提交的位移</translation>
    </message>
    <message>
        <source>No advice: a share group&apos;s members do not divide its partitions.</source>
        <translation>无法给出建议：共享组的成员不划分分区。</translation>
    </message>
    <message>
        <source>A record of %1 is stamped in the future, so the broker cannot find that time.</source>
        <translation>%1 有一条消息的时间戳在未来，因此 Broker 无法定位该时间。</translation>
    </message>
    <message>
        <source>Reading the records did not find it either. Give an offset instead.</source>
        <translation>通过读取也未能找到。请改为指定位移。</translation>
    </message>
    <message>
        <source>The target is implausible on %1.</source>
        <translation>%1 上的目标不可信。</translation>
    </message>
    <message>
        <source>The records after it are stamped well before that time, and would be replayed too. Give an offset instead.</source>
        <translation>它之后的消息时间戳远早于该时间，也会被重放。请改为指定位移。</translation>
    </message>
    <message>
        <source>A record of %1 is stamped in the future.</source>
        <translation>%1 有一条消息的时间戳在未来。</translation>
    </message>
    <message>
        <source>The broker&apos;s answer there was implausible, so the target was found by reading. Apache&apos;s tool would go further back.</source>
        <translation>Broker 在该处的答复不可信，因此目标是通过读取找到的。Apache 的工具会回退得更远。</translation>
    </message>
    <message>
        <source>Count it again</source>
        <translation>重新计入</translation>
    </message>
    <message>
        <source>Replay or write off, under Change &gt; Quarantine list.</source>
        <translation>请在“变更 &gt; 隔离列表”中重放或核销。</translation>
    </message>
    <message>
        <source>at the next restart</source>
        <translation>下次重启时</translation>
    </message>
    <message>
        <source>when its commits expire</source>
        <translation>已提交位移过期时</translation>
    </message>
    <message>
        <source>When the broker forgets the commit on %1</source>
        <translation>Broker 忘记 %1 上的提交的时间</translation>
    </message>
    <message>
        <source>The earliest that compaction removes an unread tombstone of %1</source>
        <translation>日志压实最早移除 %1 上未读墓碑消息的时间</translation>
    </message>
    <message>
        <source>streams group</source>
        <translation>Streams 组</translation>
    </message>
    <message>
        <source>share group</source>
        <translation>共享组</translation>
    </message>
    <message>
        <source>out is summed over groups</source>
        <translation>流出为各消费组之和</translation>
    </message>
    <message>
        <source>Dismiss the topic</source>
        <translation>忽略该主题</translation>
    </message>
    <message>
        <source>Dismiss %1 topics</source>
        <translation>忽略 %1 个主题</translation>
    </message>
    <message>
        <source>Restore the commits…</source>
        <translation>恢复已提交位移…</translation>
    </message>
    <message>
        <source>The commit has moved past them, to %1.</source>
        <translation>提交已越过这些消息，到达 %1。</translation>
    </message>
    <message>
        <source>Losses and dismissed topics will be forgotten at the next start.</source>
        <translation>丢失记录和已忽略的主题将在下次启动时被遗忘。</translation>
    </message>
    <message>
        <source>Age: %1.</source>
        <translation>等待时长：%1。</translation>
    </message>
    <message>
        <source>Loss may come sooner.</source>
        <translation>丢失可能更早发生。</translation>
    </message>
    <message>
        <source>A stopped group&apos;s commits are about to expire; its consumers are back just in time.</source>
        <translation>一个已停止的消费组的位移即将过期；其消费者及时恢复。</translation>
    </message>
    <message>
        <source>A new service fails on its very first record; it is fixed after six more minutes.</source>
        <translation>一个新服务在第一条消息上就失败；六分钟后得到修复。</translation>
    </message>
    <message>
        <source>Two partitions are added, and no member takes them until the group is scaled.</source>
        <translation>新增了两个分区，在消费组扩容之前没有成员接手。</translation>
    </message>
    <message>
        <source>One of a service&apos;s two listeners dies; a restart brings it back after six more minutes.</source>
        <translation>某服务的两个监听器之一停止工作；六分钟后重启使其恢复。</translation>
    </message>
    <message>
        <source>A share group forgets what it has acknowledged past the new start.</source>
        <translation>共享组会忘记新起点之后已确认的消息。</translation>
    </message>
    <message>
        <source>Those records are delivered again.</source>
        <translation>这些消息会被再次投递。</translation>
    </message>
    <message>
        <source>The target on %1 was found from samples.</source>
        <translation>%1 上的目标是通过抽样找到的。</translation>
    </message>
    <message>
        <source>Where timestamps are out of order, earlier records may be that late too. Check where it lands.</source>
        <translation>如果时间戳乱序，更早的消息也可能晚于该时间。请核对落点。</translation>
    </message>
    <message>
        <source>records or commits are about to expire</source>
        <translation>消息或已提交位移即将过期</translation>
    </message>
    <message>
        <source>Commits gone</source>
        <translation>位移已消失</translation>
    </message>
    <message>
        <source>Alarm stands</source>
        <translation>告警未解除</translation>
    </message>
    <message>
        <source>Its alarm still stands. The list of alarms has the cause.</source>
        <translation>其告警尚未解除。原因见告警列表。</translation>
    </message>
    <message>
        <source>The kind is one of %1.</source>
        <translation>kind 须为以下之一：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln members</source>
        <translation>
            <numerusform>%Ln 个成员</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln partitions</source>
        <translation>
            <numerusform>%Ln 个分区</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>Mend it, or move it away.</source>
        <translation>请修正该文件，或将其移走。</translation>
    </message>
    <message>
        <source>This change needs a reviewer, because Lagwarden cannot tell whether a runbook protects the group. %1</source>
        <translation>无法确定涉及的消费组是否受运维手册保护，因此必须有复核人。%1</translation>
    </message>
    <message>
        <source>they were started in another way</source>
        <translation>消费者已通过其他方式启动</translation>
    </message>
    <message numerus="yes">
        <source>%Ln groups</source>
        <translation>
            <numerusform>%Ln 个消费组</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln incident entries are not saved yet.</source>
        <translation>
            <numerusform>有 %Ln 条故障记录尚未保存。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln members must stop:</source>
        <translation>
            <numerusform>须停止 %Ln 个成员：</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has %1, which --topic does not name.</source>
        <translation>文件中含有 %1，但 --topic 未指定它。</translation>
    </message>
    <message>
        <source>Drop --topic, or delete that row.</source>
        <translation>请去掉 --topic，或删除该行。</translation>
    </message>
    <message>
        <source>The time names no zone, so it is read as UTC, which is %1 on this computer.</source>
        <translation>该时间未写明时区，因此按 UTC 处理，在这台电脑上是 %1。</translation>
    </message>
    <message>
        <source>If it is local time, add %1 after it.</source>
        <translation>如果它是本地时间，请在后面加上 %1。</translation>
    </message>
    <message>
        <source>Give one target, such as --to-latest or --to-datetime.</source>
        <translation>请指定一个目标，例如 --to-latest 或 --to-datetime。</translation>
    </message>
    <message>
        <source>Give --topic or --all-topics, not both.</source>
        <translation>--topic 与 --all-topics 只能指定其一。</translation>
    </message>
    <message>
        <source>Give the scope: --topic or --all-topics.</source>
        <translation>请指定范围：--topic 或 --all-topics。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lines of the file hold no offset.</source>
        <translation>
            <numerusform>文件中有 %Ln 行不含位移。</numerusform>
        </translation>
    </message>
    <message>
        <source>Name one partition, as --topic TOPIC:PARTITION.</source>
        <translation>请以 --topic TOPIC:PARTITION 的形式指定一个分区。</translation>
    </message>
    <message>
        <source>--offset cannot be negative.</source>
        <translation>--offset 不能为负数。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln consumers</source>
        <translation>
            <numerusform>%Ln 个消费者</numerusform>
        </translation>
    </message>
    <message>
        <source>Commands allowed</source>
        <translation>命令已获允许</translation>
    </message>
    <message>
        <source>Read both in a dry run, which gives the codes for --allow-command.</source>
        <translation>请在试运行中阅读这两条命令，试运行会给出 --allow-command 所需的代码。</translation>
    </message>
    <message>
        <source>The consumers are still stopped.</source>
        <translation>消费者仍处于停止状态。</translation>
    </message>
    <message>
        <source>It is not safe to start them yet.</source>
        <translation>现在启动它们还不安全。</translation>
    </message>
    <message>
        <source>Starting the consumers</source>
        <translation>正在启动消费者</translation>
    </message>
    <message numerus="yes">
        <source>read by %Ln groups</source>
        <translation>
            <numerusform>%Ln 个消费组在读取</numerusform>
        </translation>
    </message>
    <message>
        <source>Give a longer time (--keep), a larger size (--keep-bytes) or both.</source>
        <translation>请指定更长的时间（--keep）、更大的容量（--keep-bytes），或同时指定两者。</translation>
    </message>
    <message>
        <source>The team folder %1 is missing or empty, so no runbook is in force.</source>
        <translation>团队文件夹 %1 不存在或为空，因此所有运维手册均未生效。</translation>
    </message>
    <message>
        <source>Mount it, make a runbooks folder in it, or choose another under Tools, Settings.</source>
        <translation>请挂载它、在其中创建 runbooks 文件夹，或在“工具”菜单的“设置”中另选一个。</translation>
    </message>
    <message>
        <source>The runbooks folder in %1 cannot be read, so no runbook is in force.</source>
        <translation>无法读取 %1 中的 runbooks 文件夹，因此所有运维手册均未生效。</translation>
    </message>
    <message>
        <source>%1 leads to no file.</source>
        <translation>%1 未指向任何文件。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln quarantined records are owed</source>
        <translation>
            <numerusform>%Ln 条隔离消息待重放</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln alarms</source>
        <translation>
            <numerusform>%Ln 个告警</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rows</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+%Ln more findings</source>
        <translation>
            <numerusform>+%Ln 条诊断结果</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln groups, worst first</source>
        <translation>
            <numerusform>%Ln 个组，最严重的在前</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln brokers</source>
        <translation>
            <numerusform>%Ln 个 Broker</numerusform>
        </translation>
    </message>
    <message>
        <source>The command that starts them again, also if you cancel</source>
        <translation>用于重新启动它们的命令，取消时也会运行</translation>
    </message>
    <message>
        <source>Members before</source>
        <translation>变更前成员数</translation>
    </message>
    <message>
        <source>Some alarms have not reached their webhook. Lagwarden keeps trying while this is open, and goes on when it next watches a cluster.</source>
        <translation>有些告警尚未送达 Webhook。此对话框打开期间 Lagwarden 会持续重试，下次监视集群时也会继续发送。</translation>
    </message>
    <message>
        <source>%1 (%2, threshold %3)</source>
        <translation>%1（%2，阈值 %3）</translation>
    </message>
    <message>
        <source>Backlog %1, oldest unread %2, in %3, out %4 a second.</source>
        <translation>积压 %1，最早未读 %2，每秒流入 %3、流出 %4。</translation>
    </message>
    <message>
        <source>Time to drain: %1. Time to data loss: %2.</source>
        <translation>清空时间：%1。距数据丢失：%2。</translation>
    </message>
    <message>
        <source>Its cause was: %1.</source>
        <translation>告警原因：%1。</translation>
    </message>
    <message>
        <source>Open the group in Lagwarden, and see which partitions are behind.</source>
        <translation>请在 Lagwarden 中打开该消费组，查看哪些分区落后。</translation>
    </message>
    <message>
        <source>This has ended: %1</source>
        <translation>已结束：%1</translation>
    </message>
    <message>
        <source>This message is %1 late.</source>
        <translation>此消息延迟了 %1。</translation>
    </message>
    <message>
        <source>%1 alarm: %2</source>
        <translation>%1级告警：%2</translation>
    </message>
    <message>
        <source>Not delivered: %1</source>
        <translation>未送达：%1</translation>
    </message>
    <message>
        <source>Give its address, such as http://alertmanager:9093. For a cluster of them, add one webhook for each.</source>
        <translation>填写其地址，例如 http://alertmanager:9093。若为集群，请为每个实例各添加一个 Webhook。</translation>
    </message>
    <message>
        <source>Check the robot&apos;s signing secret, keywords and allowed addresses, and this computer&apos;s clock.</source>
        <translation>请检查机器人的加签密钥、关键词和 IP 白名单，以及本机时钟。</translation>
    </message>
    <message>
        <source>DingTalk</source>
        <translation>钉钉</translation>
    </message>
    <message>
        <source>Add a custom robot to the chat, and copy its address. Secure it with a signature, or with the keyword Lagwarden.</source>
        <translation>在群里添加自定义机器人并复制其地址。安全设置可选加签，或使用关键词 Lagwarden。</translation>
    </message>
    <message>
        <source>Signing secret</source>
        <translation>加签密钥</translation>
    </message>
    <message>
        <source>Feishu or Lark</source>
        <translation>飞书或 Lark</translation>
    </message>
    <message>
        <source>Posts every field of the alarm to a service of your own.</source>
        <translation>把告警的全部字段发送到您自己的服务。</translation>
    </message>
    <message>
        <source>Posts this body, with each {{field}} filled in.</source>
        <translation>发送此请求体，其中每个 {{field}} 都会被替换。</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>心跳</translation>
    </message>
    <message>
        <source>lagwarden-cli watch calls this address while its polls succeed. Have the service behind it page someone when the calls stop.</source>
        <translation>轮询成功期间，lagwarden-cli watch 会调用此地址。请让该地址背后的服务在调用停止时呼叫值班人员。</translation>
    </message>
    <message>
        <source>Add an API integration to the team, and copy its key. In the EU, the address is https://api.eu.opsgenie.com.</source>
        <translation>为团队添加 API 集成并复制其密钥。欧盟区的地址是 https://api.eu.opsgenie.com。</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>Runbook</source>
        <translation>运维手册</translation>
    </message>
    <message>
        <source>Add an Events API v2 integration to the service, and copy its key. In the EU, the address is https://events.eu.pagerduty.com.</source>
        <translation>为服务添加 Events API v2 集成并复制其密钥。欧盟区的地址是 https://events.eu.pagerduty.com。</translation>
    </message>
    <message>
        <source>Routing key</source>
        <translation>路由密钥</translation>
    </message>
    <message>
        <source>The service is busy or limits the rate, and answered code %1.</source>
        <translation>服务繁忙或正在限流，返回码 %1。</translation>
    </message>
    <message>
        <source>The service answered code %1.</source>
        <translation>服务返回码 %1。</translation>
    </message>
    <message>
        <source>Check its address, and that the robot is still in the chat.</source>
        <translation>请检查其地址，并确认机器人仍在群里。</translation>
    </message>
    <message>
        <source>It needs its %1.</source>
        <translation>需要填写 %1。</translation>
    </message>
    <message>
        <source>Check its address, key and other settings.</source>
        <translation>请检查其地址、密钥和其他设置。</translation>
    </message>
    <message>
        <source>Heartbeats are at least a second apart.</source>
        <translation>心跳间隔至少为 1 秒。</translation>
    </message>
    <message>
        <source>Add an incoming webhook to the channel, and copy its address.</source>
        <translation>为频道添加 Incoming Webhook 并复制其地址。</translation>
    </message>
    <message>
        <source>In Workflows, choose to send webhook alerts to a channel, and copy the address.</source>
        <translation>在“工作流”中选择向频道发送 Webhook 警报，并复制其地址。</translation>
    </message>
    <message>
        <source>A webhook of kind %1 has no such setting.</source>
        <translation>%1 类型的 Webhook 没有此设置。</translation>
    </message>
    <message>
        <source>Its settings are %1.</source>
        <translation>可用的设置有 %1。</translation>
    </message>
    <message>
        <source>Type ${VARIABLE} in place of the secret, or untick the keychain to keep it in the file.</source>
        <translation>请用 ${VARIABLE} 代替密钥，或取消勾选密钥环以将其保存在文件中。</translation>
    </message>
    <message>
        <source>WeCom</source>
        <translation>企业微信</translation>
    </message>
    <message>
        <source>Add a robot to the group chat, and copy its address.</source>
        <translation>在群里添加机器人并复制其地址。</translation>
    </message>
    <message>
        <source>The system&apos;s keychain has not answered yet.</source>
        <translation>系统密钥环尚未响应。</translation>
    </message>
    <message>
        <source>Heartbeat &quot;%1&quot; is failing.</source>
        <translation>心跳“%1”发送失败。</translation>
    </message>
    <message>
        <source>Webhook &quot;%1&quot; is failing, and its messages wait.</source>
        <translation>Webhook“%1”发送失败，消息正在等待。</translation>
    </message>
    <message>
        <source>Webhook &quot;%1&quot; refuses its messages.</source>
        <translation>Webhook“%1”拒收消息。</translation>
    </message>
    <message>
        <source>Webhook &quot;%1&quot; has %2 alarms, and further ones wait for room.</source>
        <translation>Webhook“%1”已有 %2 个告警，其余告警正在等待空位。</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form.</source>
        <translation>%1 中没有 PEM 格式的证书。</translation>
    </message>
    <message>
        <source>Its host name is not known</source>
        <translation>无法解析其主机名</translation>
    </message>
    <message>
        <source>%1 must name an http:// or socks5:// proxy</source>
        <translation>%1 必须指向 http:// 或 socks5:// 代理</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address to listen on.</source>
        <translation>“%1”不是可监听的地址。</translation>
    </message>
    <message>
        <source>Give a port, such as 9309, or a host and a port, such as 0.0.0.0:9309.</source>
        <translation>请给出端口（如 9309），或主机和端口（如 0.0.0.0:9309）。</translation>
    </message>
    <message>
        <source>Cannot serve %1: %2.</source>
        <translation>无法提供 %1：%2。</translation>
    </message>
    <message>
        <source>Give up refused messages</source>
        <translation>放弃被拒收的消息</translation>
    </message>
    <message>
        <source>Webhook failing</source>
        <translation>Webhook 故障</translation>
    </message>
    <message>
        <source>Keep the secrets typed here in the system&apos;s keychain</source>
        <translation>把此处输入的密钥保存到系统密钥环</translation>
    </message>
    <message>
        <source>No webhooks yet. Add one to send alarms to a pager, a chat or your own service.</source>
        <translation>还没有 Webhook。添加一个，即可把告警发送到值班平台、群聊或您自己的服务。</translation>
    </message>
    <message>
        <source>A closed or sleeping laptop pages nobody. For that, run lagwarden-cli watch on a server, with its secrets in environment variables.</source>
        <translation>合上或休眠的笔记本不会呼叫任何人。如有需要，请在服务器上运行 lagwarden-cli watch，并用环境变量提供密钥。</translation>
    </message>
    <message>
        <source>Show secrets</source>
        <translation>显示密钥</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>CA 文件</translation>
    </message>
    <message>
        <source>Optional: your company&apos;s authority, as a PEM file</source>
        <translation>可选：公司的证书颁发机构，PEM 文件</translation>
    </message>
    <message>
        <source>All, or only those such as billing-*, orders-*</source>
        <translation>全部，或仅限 billing-*, orders-* 等</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>Or those whose runbook names an owner such as payments</source>
        <translation>或运维手册中的负责人为 payments 等的消费组</translation>
    </message>
    <message>
        <source>Also in drills</source>
        <translation>演练时也发送</translation>
    </message>
    <message>
        <source>The key, or ${VARIABLE}</source>
        <translation>密钥，或 ${VARIABLE}</translation>
    </message>
    <message>
        <source>Optional: the secret, or ${VARIABLE}</source>
        <translation>可选：密钥，或 ${VARIABLE}</translation>
    </message>
    <message>
        <source>https://…, or ${VARIABLE}</source>
        <translation>https://…，或 ${VARIABLE}</translation>
    </message>
    <message>
        <source>Finding: %1.</source>
        <translation>诊断：%1。</translation>
    </message>
    <message>
        <source>Check the brokers and the network. Lag is unknown meanwhile.</source>
        <translation>请检查 Broker 和网络。在此期间积压情况未知。</translation>
    </message>
    <message>
        <source>Give the cluster&apos;s profile a filter, so that the groups that matter are watched.</source>
        <translation>请为该集群的配置设置过滤条件，确保重要的消费组得到监视。</translation>
    </message>
    <message>
        <source>Coordinator trouble</source>
        <translation>协调器故障</translation>
    </message>
    <message>
        <source>Fix the brokers that hold __consumer_offsets. Do not restart the consumers, as they could not rejoin.</source>
        <translation>修复承载 __consumer_offsets 的 broker。不要重启消费者，它们将无法重新加入。</translation>
    </message>
    <message>
        <source>Poll timeout loop</source>
        <translation>Poll 超时循环</translation>
    </message>
    <message>
        <source>Lower max.poll.records, or raise max.poll.interval.ms. Then find out why the work is slow.</source>
        <translation>调低 max.poll.records，或调高 max.poll.interval.ms，然后查明处理变慢的原因。</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>位移回退</translation>
    </message>
    <message>
        <source>Find out who reset the group, or whether it lost its commits. Check that it may process records twice.</source>
        <translation>查明是谁重置了该消费组，或它是否丢失了提交。确认它可以重复处理记录。</translation>
    </message>
    <message>
        <source>Uneven assignment</source>
        <translation>分配不均</translation>
    </message>
    <message>
        <source>Use a round-robin or sticky assignor, and check that all members subscribe to the same topics. More consumers would sit idle.</source>
        <translation>改用 round-robin 或 sticky 分配器，并确认所有成员订阅相同的主题。增加的消费者只会闲置。</translation>
    </message>
    <message>
        <source>Producer stopped</source>
        <translation>生产者已停止</translation>
    </message>
    <message>
        <source>Check the producers and what feeds them. Expect a surge when they are back.</source>
        <translation>检查生产者及其上游。它们恢复后可能出现流量激增。</translation>
    </message>
    <message>
        <source>since about %1 (%2)</source>
        <translation>约自 %1 起（%2）</translation>
    </message>
    <message>
        <source>since %1 (%2)</source>
        <translation>自 %1 起（%2）</translation>
    </message>
    <message>
        <source>Nothing arrives on %1 any more</source>
        <translation>%1 不再有记录流入</translation>
    </message>
    <message>
        <source>%1 got %2/s for at least %3, and has had no record for %4.</source>
        <translation>%1 曾至少在 %3 内每秒流入 %2 条，现已 %4 没有记录。</translation>
    </message>
    <message>
        <source>Rewound: %1 offsets were read again</source>
        <translation>已回退：%1 个位移已被重新读取</translation>
    </message>
    <message>
        <source>Rewound: %1 offsets are being read again</source>
        <translation>已回退：%1 个位移正在被重新读取</translation>
    </message>
    <message>
        <source>The commits on %1 went backwards; that on %2 from %3 to %4.</source>
        <translation>%1 的提交发生了回退；%2 从 %3 退到 %4。</translation>
    </message>
    <message>
        <source>A batch takes about %1, so divide max.poll.records by %2: from the default %3 to %4.</source>
        <translation>一批约需 %1，请将 max.poll.records 除以 %2：从默认的 %3 改为 %4。</translation>
    </message>
    <message>
        <source>The group&apos;s coordinator does not answer</source>
        <translation>该消费组的协调器没有响应</translation>
    </message>
    <message>
        <source>It was broker %1.</source>
        <translation>此前是 broker %1。</translation>
    </message>
    <message>
        <source>Without it, members can neither commit nor rejoin, and the lag is unknown.</source>
        <translation>没有它，成员既不能提交也不能重新加入，延迟也无从得知。</translation>
    </message>
    <message>
        <source>The group&apos;s coordinator cannot store commits</source>
        <translation>该消费组的协调器无法保存提交</translation>
    </message>
    <message>
        <source>Its partition of __consumer_offsets has fewer replicas in sync than min.insync.replicas. The members may still be reading.</source>
        <translation>它在 __consumer_offsets 中的分区，同步副本数少于 min.insync.replicas。成员可能仍在读取。</translation>
    </message>
    <message>
        <source>Crash loop: members keep failing on %1</source>
        <translation>崩溃循环：成员在 %1 上反复失败</translation>
    </message>
    <message>
        <source>%1 members in turn have left while they held %2, which still stands at offset %3.</source>
        <translation>先后有 %1 个成员在持有 %2 时退出，该分区仍停在位移 %3。</translation>
    </message>
    <message>
        <source>Members are evicted in mid-batch, and read the same batch again</source>
        <translation>成员在处理一批记录的中途被踢出，随后重复读取同一批</translation>
    </message>
    <message>
        <source>They overrun max.poll.interval.ms, which is %1, and commit nothing.</source>
        <translation>它们超出了 max.poll.interval.ms（%1），且没有任何提交。</translation>
    </message>
    <message>
        <source>They leave after %1 with no commit, which is probably max.poll.interval.ms.</source>
        <translation>它们在 %1 后退出且没有提交，这很可能就是 max.poll.interval.ms。</translation>
    </message>
    <message>
        <source>Recovering: the consumers are back</source>
        <translation>恢复中：消费者已返回</translation>
    </message>
    <message>
        <source>They rejoined %1 ago, to a backlog of %2. Their speed is not yet known.</source>
        <translation>它们在 %1 前重新加入，积压为 %2。速度尚不清楚。</translation>
    </message>
    <message>
        <source>All read %1.</source>
        <translation>它们都读取 %1。</translation>
    </message>
    <message>
        <source>The affected members all run on %1.</source>
        <translation>受影响的成员都运行在 %1 上。</translation>
    </message>
    <message>
        <source>Broker %1 leads all the affected partitions.</source>
        <translation>所有受影响分区的 leader 都是 broker %1。</translation>
    </message>
    <message>
        <source>Broker %1 is the coordinator of all.</source>
        <translation>它们的协调器都是 broker %1。</translation>
    </message>
    <message>
        <source>All began within %1, so look for something that they all depend on.</source>
        <translation>它们都在 %1 之内开始，请查找它们共同依赖的东西。</translation>
    </message>
    <message>
        <source>Since %1, %2 groups read at %3% of their usual speed</source>
        <translation>自 %1 起，%2 个消费组的读取速度只有平时的 %3%</translation>
    </message>
    <message>
        <source>Since %1, %2 groups have stopped reading</source>
        <translation>自 %1 起，%2 个消费组已停止读取</translation>
    </message>
    <message>
        <source>Since %1, %2 groups have slowed down or stopped</source>
        <translation>自 %1 起，%2 个消费组已变慢或停止</translation>
    </message>
    <message>
        <source>%1; input is unchanged</source>
        <translation>%1；流入没有变化</translation>
    </message>
    <message>
        <source>Since %1, broker trouble holds back %2 groups</source>
        <translation>自 %1 起，broker 故障拖住了 %2 个消费组</translation>
    </message>
    <message>
        <source>Since %1, more arrives than %2 groups can read</source>
        <translation>自 %1 起，流入超过了 %2 个消费组的读取能力</translation>
    </message>
    <message>
        <source>Since %1, nothing arrives for %2 groups</source>
        <translation>自 %1 起，%2 个消费组没有任何流入</translation>
    </message>
    <message>
        <source>They are %1.</source>
        <translation>它们是 %1。</translation>
    </message>
    <message>
        <source>Uneven assignment: a few members have most of the partitions</source>
        <translation>分配不均：少数成员持有大部分分区</translation>
    </message>
    <message>
        <source>Members have from %1 to %2 partitions each. Evenly spread, they could read about %3/s, and %4/s arrive.</source>
        <translation>每个成员持有 %1 到 %2 个分区。若均匀分配，每秒约可读取 %3 条，而每秒流入 %4 条。</translation>
    </message>
    <message>
        <source>The last one left after it had overrun its max.poll.interval.ms of %1, so it may hang or be slow.</source>
        <translation>最后一个成员在超出 max.poll.interval.ms（%1）后退出，它可能已卡住或很慢。</translation>
    </message>
    <message>
        <source>It began at %1.</source>
        <translation>开始于 %1。</translation>
    </message>
    <message>
        <source>Partitions added</source>
        <translation>已增加分区</translation>
    </message>
    <message>
        <source>%1 has %2 partitions, up from %3.</source>
        <translation>%1 的分区数从 %3 增加到 %2。</translation>
    </message>
    <message>
        <source>Leaders moved</source>
        <translation>Leader 已迁移</translation>
    </message>
    <message>
        <source>%1: the leaders of %2 moved to broker %3.</source>
        <translation>%1：%2的 leader 迁移到了 broker %3。</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 从 %2 改为 %3</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Topic config</source>
        <translation>主题配置</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Every member left.</source>
        <translation>所有成员都已退出。</translation>
    </message>
    <message>
        <source>Members: %1.</source>
        <translation>成员数：%1。</translation>
    </message>
    <message>
        <source>New hosts</source>
        <translation>新主机</translation>
    </message>
    <message>
        <source>New hosts: %1.</source>
        <translation>新主机：%1。</translation>
    </message>
    <message>
        <source>Watching began</source>
        <translation>开始监视</translation>
    </message>
    <message>
        <source>Watching began. The time since %1 is rebuilt from the cluster&apos;s logs.</source>
        <translation>开始监视。自 %1 起的这段时间是根据集群日志重建的。</translation>
    </message>
    <message>
        <source>Earlier commits and rebalances are not known.</source>
        <translation>更早的提交和再均衡未知。</translation>
    </message>
    <message>
        <source>They are not rebuilt for share groups.</source>
        <translation>共享组不支持重建。</translation>
    </message>
    <message>
        <source>They are in __consumer_offsets, and the profile has read_records = false.</source>
        <translation>它们保存在 __consumer_offsets 中，而配置设置了 read_records = false。</translation>
    </message>
    <message>
        <source>They need Read on topic __consumer_offsets.</source>
        <translation>需要主题 __consumer_offsets 的 Read 权限。</translation>
    </message>
    <message>
        <source>This cluster does not show them in __consumer_offsets.</source>
        <translation>此集群没有在 __consumer_offsets 中公开它们。</translation>
    </message>
    <message>
        <source>__consumer_offsets could not be read within the budget.</source>
        <translation>未能在预算之内读完 __consumer_offsets。</translation>
    </message>
    <message>
        <source>Commits and rebalances before %1 are not known.</source>
        <translation>%1 之前的提交和再均衡未知。</translation>
    </message>
    <message>
        <source>The earlier backlog is not known.</source>
        <translation>更早的积压未知。</translation>
    </message>
    <message>
        <source>The timestamps on %1 disagree with this computer&apos;s clock.</source>
        <translation>%1 上的时间戳与本机时钟不符。</translation>
    </message>
    <message>
        <source>This one: %1. %2</source>
        <translation>本组：%1。%2</translation>
    </message>
    <message>
        <source>Rebuilt from the cluster&apos;s logs</source>
        <translation>根据集群日志重建</translation>
    </message>
    <message>
        <source>Rebuilt</source>
        <translation>重建</translation>
    </message>
    <message>
        <source>Rebuilt from</source>
        <translation>重建来源</translation>
    </message>
    <message>
        <source>the cluster&apos;s logs</source>
        <translation>集群日志</translation>
    </message>
    <message>
        <source>Its commits at that time. Use this if it was already behind.</source>
        <translation>它当时的提交。若当时已经落后，应选此项。</translation>
    </message>
    <message>
        <source>When the trouble began, %1 ago. Change it if you know better.</source>
        <translation>问题开始的时间，即 %1 前。如有更准确的时间，请修改。</translation>
    </message>
    <message>
        <source>underlined: rebuilt</source>
        <translation>带下划线：重建</translation>
    </message>
    <message>
        <source>The broker that coordinates one group stops answering for it.</source>
        <translation>协调某个消费组的 broker 不再响应该组的请求。</translation>
    </message>
    <message>
        <source>A batch takes longer than max.poll.interval.ms, so members are evicted again and again.</source>
        <translation>处理一批记录的时间超过 max.poll.interval.ms，成员因此被反复踢出。</translation>
    </message>
    <message>
        <source>The producers of one topic die. Its group catches up, and looks well.</source>
        <translation>某个主题的生产者全部停止。其消费组追平积压，看起来一切正常。</translation>
    </message>
    <message>
        <source>Someone moves the group back by eight minutes, and it reads those records again.</source>
        <translation>有人把消费组回退了八分钟，它重新读取这些记录。</translation>
    </message>
    <message>
        <source>A database that three groups write to slows down.</source>
        <translation>三个消费组共同写入的数据库变慢了。</translation>
    </message>
    <message>
        <source>The range assignor gives two of six members all the partitions of three small topics.</source>
        <translation>range 分配器把三个小主题的全部分区都分给了六个成员中的两个。</translation>
    </message>
    <message>
        <source>Polls are slow, so Lagwarden polls only every %1.</source>
        <translation>一次轮询耗时较长，因此每 %1 才轮询一次。</translation>
    </message>
    <message>
        <source>The brokers are slow, or the cluster is very large for this computer.</source>
        <translation>Broker 响应慢，或者集群对这台电脑来说过大。</translation>
    </message>
    <message>
        <source>Lagwarden was not watching then, and __consumer_offsets no longer has those commits.</source>
        <translation>当时没有记录它的提交，__consumer_offsets 也无法说明。</translation>
    </message>
    <message>
        <source>Schema registry&apos;s user:password</source>
        <translation>Schema 注册中心的 用户:密码</translation>
    </message>
    <message>
        <source>Schema registry&apos;s token</source>
        <translation>Schema 注册中心的令牌</translation>
    </message>
    <message>
        <source>Schema registry&apos;s client secret</source>
        <translation>Schema 注册中心的客户端密钥</translation>
    </message>
    <message>
        <source>Schema registry&apos;s truststore password</source>
        <translation>Schema 注册中心的信任库密码</translation>
    </message>
    <message>
        <source>Schema registry&apos;s keystore password</source>
        <translation>Schema 注册中心的密钥库密码</translation>
    </message>
    <message>
        <source>Schema registry&apos;s private key</source>
        <translation>Schema 注册中心的私钥</translation>
    </message>
    <message>
        <source>Schema registry&apos;s key password</source>
        <translation>Schema 注册中心的私钥密码</translation>
    </message>
    <message>
        <source>The schema registry&apos;s password or token is sent unencrypted.</source>
        <translation>Schema 注册中心的密码或令牌以明文发送。</translation>
    </message>
    <message>
        <source>The group has no commit there.</source>
        <translation>消费组在该分区没有提交。</translation>
    </message>
    <message>
        <source>The group&apos;s commit is past it.</source>
        <translation>消费组的提交已越过它。</translation>
    </message>
    <message>
        <source>Unread, and next in its partition.</source>
        <translation>未读，是所在分区的下一条。</translation>
    </message>
    <message>
        <source>Unread, behind %1 in its partition.</source>
        <translation>未读，所在分区中前面还有 %1 条。</translation>
    </message>
    <message>
        <source>That is not moving, so it will not be reached.</source>
        <translation>该分区没有前进，因此不会读到它。</translation>
    </message>
    <message>
        <source>It should be reached in about %1.</source>
        <translation>预计约 %1 后读到。</translation>
    </message>
    <message>
        <source>When it will be reached is not yet known.</source>
        <translation>尚不知何时会读到。</translation>
    </message>
    <message>
        <source>It was stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Schemas</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>The schema registry answers, and lets schemas be read.</source>
        <translation>Schema 注册中心有响应，并允许读取 Schema。</translation>
    </message>
    <message>
        <source>The schema file %1 can be read.</source>
        <translation>Schema 文件 %1 可以读取。</translation>
    </message>
    <message>
        <source>New schema</source>
        <translation>新 Schema</translation>
    </message>
    <message>
        <source>%1: schema %2 first appears on P%3, at offset %4.</source>
        <translation>%1：Schema %2 首次出现在 P%3 的位移 %4。</translation>
    </message>
    <message>
        <source>Partitions looked at: %1 of %2.</source>
        <translation>已查看的分区：%1 个，共 %2 个。</translation>
    </message>
    <message>
        <source>On %1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name a topic and its schema&apos;s file.</source>
        <translation>“%1”没有给出主题及其 Schema 文件。</translation>
    </message>
    <message>
        <source>Write it like orders = order.avsc, or orders:key = key.avsc.</source>
        <translation>请写成 orders = order.avsc 或 orders:key = key.avsc。</translation>
    </message>
    <message>
        <source>It is left out, so records may not be decoded.</source>
        <translation>已忽略该项，记录可能无法解码。</translation>
    </message>
    <message>
        <source>(no error headers)</source>
        <translation>（没有错误消息头）</translation>
    </message>
    <message>
        <source>(other messages)</source>
        <translation>（其他消息）</translation>
    </message>
    <message>
        <source>(other causes)</source>
        <translation>（其他原因）</translation>
    </message>
    <message>
        <source>No dead-letter topic with a usual name was found.</source>
        <translation>没有找到使用常见名称的死信主题。</translation>
    </message>
    <message>
        <source>Type its name.</source>
        <translation>请输入其名称。</translation>
    </message>
    <message>
        <source>Write a field and its value like order.id=7719876.</source>
        <translation>请把字段和值写成 order.id=7719876。</translation>
    </message>
    <message>
        <source>Cut. The records command prints it whole.</source>
        <translation>已截断。records 命令会输出完整内容。</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>%1, schema %2</source>
        <translation>%1，Schema %2</translation>
    </message>
    <message>
        <source>As its neighbours: %1</source>
        <translation>与相邻记录相同：%1</translation>
    </message>
    <message>
        <source>As it was: %1</source>
        <translation>保持原样：%1</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>键：%1</translation>
    </message>
    <message>
        <source>That is the record as it was.</source>
        <translation>这与原记录相同。</translation>
    </message>
    <message>
        <source>Not read to the end: %1.</source>
        <translation>未读到末尾：%1。</translation>
    </message>
    <message>
        <source>Found: %1. Records read: %2 (%3).</source>
        <translation>找到：%1。已读记录：%2（%3）。</translation>
    </message>
    <message>
        <source>%1% of the range so far…</source>
        <translation>已完成范围的 %1%…</translation>
    </message>
    <message>
        <source>It stopped at the limit of results, after %1% of the range.</source>
        <translation>达到结果上限而停止，已完成范围的 %1%。</translation>
    </message>
    <message>
        <source>It stopped at its byte budget, after %1% of the range.</source>
        <translation>达到字节预算而停止，已完成范围的 %1%。</translation>
    </message>
    <message>
        <source>It was stopped after %1% of the range.</source>
        <translation>已停止，完成了范围的 %1%。</translation>
    </message>
    <message>
        <source>That is the whole range.</source>
        <translation>已读完整个范围。</translation>
    </message>
    <message>
        <source>Not decoded, so a match in them may be missed: %1.</source>
        <translation>未能解码、可能漏掉匹配的记录：%1。</translation>
    </message>
    <message>
        <source>Topic %1 may not be described.</source>
        <translation>无权查看主题 %1。</translation>
    </message>
    <message>
        <source>No broker answers for topic %1.</source>
        <translation>没有 Broker 为主题 %1 响应。</translation>
    </message>
    <message>
        <source>Topic %1 has no partition %2.</source>
        <translation>主题 %1 没有分区 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an offset nor a time.</source>
        <translation>“%1”既不是位移也不是时间。</translation>
    </message>
    <message>
        <source>Write it like 48129224, 2026-03-01T10:00Z, or 15m for that long ago.</source>
        <translation>请写成 48129224、2026-03-01T10:00Z，或用 15m 表示多久之前。</translation>
    </message>
    <message>
        <source>The range ends before it begins.</source>
        <translation>范围的终点早于起点。</translation>
    </message>
    <message>
        <source>The commits of group %1 cannot be read.</source>
        <translation>无法读取消费组 %1 的提交。</translation>
    </message>
    <message>
        <source>The group may read other topics, which may not be described.</source>
        <translation>消费组可能还读取其他无权查看的主题。</translation>
    </message>
    <message>
        <source>It names no schema, unlike the topic&apos;s other records.</source>
        <translation>与主题中的其他记录不同，它没有指明 Schema。</translation>
    </message>
    <message>
        <source>its key</source>
        <translation>它的键</translation>
    </message>
    <message>
        <source>its value</source>
        <translation>它的值</translation>
    </message>
    <message>
        <source>%1 cannot be decoded</source>
        <translation>%1无法解码</translation>
    </message>
    <message>
        <source>%1 has an unknown schema, %2</source>
        <translation>%1使用了未知的 Schema %2</translation>
    </message>
    <message>
        <source>%1 is in another format than its neighbours</source>
        <translation>%1的格式与相邻记录不同</translation>
    </message>
    <message>
        <source>%1 has another schema, %2, than its neighbours</source>
        <translation>%1使用了与相邻记录不同的 Schema %2</translation>
    </message>
    <message>
        <source>it is a tombstone, with no value</source>
        <translation>它是墓碑记录，没有值</translation>
    </message>
    <message>
        <source>it is far larger than its neighbours, at %1 against %2</source>
        <translation>它远大于相邻记录：%1，而通常为 %2</translation>
    </message>
    <message>
        <source>Its records may not be read, so no bad one was looked for.</source>
        <translation>无权读取其记录，因此没有查找坏记录。</translation>
    </message>
    <message>
        <source>Its records could not be read, so no bad one was looked for.</source>
        <translation>未能读取其记录，因此没有查找坏记录。</translation>
    </message>
    <message numerus="yes">
        <source>No suspect: none of the next %Ln records stands out.</source>
        <translation>
            <numerusform>没有可疑记录：接下来的 %Ln 条都没有异常。</numerusform>
        </translation>
    </message>
    <message>
        <source>The suspect is at offset %1: %2.</source>
        <translation>可疑记录在位移 %1：%2。</translation>
    </message>
    <message>
        <source>More records like it are waiting (%1), so one skip will not be enough.</source>
        <translation>后面还有同类记录（%1），跳过一条解决不了问题。</translation>
    </message>
    <message>
        <source>No other record like it is waiting.</source>
        <translation>后面没有同类记录。</translation>
    </message>
    <message numerus="yes">
        <source>It is the only one like it in the next %Ln records.</source>
        <translation>
            <numerusform>在接下来的 %Ln 条记录中只有这一条。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all could be decoded.</source>
        <translation>并非所有记录都能解码。</translation>
    </message>
    <message>
        <source>The schema registry has no schema %1.</source>
        <translation>Schema 注册中心没有 Schema %1。</translation>
    </message>
    <message>
        <source>%1, repaired</source>
        <translation>%1，已修复</translation>
    </message>
    <message>
        <source>A repair would be one.</source>
        <translation>修复后的记录也是副本。</translation>
    </message>
    <message>
        <source>Its repair has been changed meanwhile.</source>
        <translation>它的修复内容在此期间已被更改。</translation>
    </message>
    <message>
        <source>This computer&apos;s quarantine does not hold the plan&apos;s records, or their repairs have changed.</source>
        <translation>本机的隔离区中没有该计划的记录，或其修复内容已更改。</translation>
    </message>
    <message>
        <source>Other groups will see them twice: %1.</source>
        <translation>其他消费组会看到它们两次：%1。</translation>
    </message>
    <message>
        <source>They can tell a replayed record by its header lagwarden.replay.</source>
        <translation>它们可以通过消息头 lagwarden.replay 识别重放的记录。</translation>
    </message>
    <message>
        <source>Sent as repaired: %1.</source>
        <translation>以修复后的内容发送：%1。</translation>
    </message>
    <message>
        <source>The originals stay in the quarantine.</source>
        <translation>原始记录保留在隔离区。</translation>
    </message>
    <message>
        <source>Unless the consumer has been fixed, it will be stuck again. It can be repaired in the quarantine list.</source>
        <translation>除非消费者已修好，否则它会再次卡住。可以在隔离列表中修复该记录。</translation>
    </message>
    <message>
        <source>It has no commit there to watch.</source>
        <translation>它在该分区没有可供观察的提交。</translation>
    </message>
    <message>
        <source>It has got past.</source>
        <translation>已越过。</translation>
    </message>
    <message>
        <source>It has not got there, and has no consumers running.</source>
        <translation>尚未读到，且没有消费者在运行。</translation>
    </message>
    <message>
        <source>It has stopped before getting past, with %1 to go.</source>
        <translation>在越过之前停住了，还差 %1 条。</translation>
    </message>
    <message>
        <source>It has %1 to go, or about %2.</source>
        <translation>还差 %1 条，约 %2。</translation>
    </message>
    <message>
        <source>It has %1 to go.</source>
        <translation>还差 %1 条。</translation>
    </message>
    <message>
        <source>Now on %1 at offset %2.</source>
        <translation>现位于 %1 的位移 %2。</translation>
    </message>
    <message>
        <source>Now on %1 at offsets %2 to %3.</source>
        <translation>现位于 %1 的位移 %2 至 %3。</translation>
    </message>
    <message>
        <source>%1 Group %2: %3</source>
        <translation>%1 消费组 %2：%3</translation>
    </message>
    <message>
        <source>The schema leaves bytes over: %1.</source>
        <translation>按 Schema 读完后仍有剩余字节：%1。</translation>
    </message>
    <message>
        <source>A number is too long.</source>
        <translation>有一个数字过长。</translation>
    </message>
    <message>
        <source>A length is negative.</source>
        <translation>有一个长度为负数。</translation>
    </message>
    <message>
        <source>A string is not UTF-8.</source>
        <translation>有一个字符串不是 UTF-8。</translation>
    </message>
    <message>
        <source>A boolean is neither 0 nor 1.</source>
        <translation>有一个布尔值既不是 0 也不是 1。</translation>
    </message>
    <message>
        <source>A decimal has more than %1 digits.</source>
        <translation>有一个小数超过 %1 位。</translation>
    </message>
    <message>
        <source>It takes choice %1, and there are only %2.</source>
        <translation>它取了第 %1 个选项，但只有 %2 个。</translation>
    </message>
    <message>
        <source>It must be of type %1.</source>
        <translation>类型必须是 %1。</translation>
    </message>
    <message>
        <source>It must be written like %1.</source>
        <translation>必须写成 %1 这样。</translation>
    </message>
    <message>
        <source>Bytes must be written in base64.</source>
        <translation>字节必须用 base64 表示。</translation>
    </message>
    <message>
        <source>It may have at most %1 digits.</source>
        <translation>最多只能有 %1 位数字。</translation>
    </message>
    <message>
        <source>It must have %1 bytes.</source>
        <translation>必须是 %1 个字节。</translation>
    </message>
    <message>
        <source>The schema has no such field.</source>
        <translation>Schema 中没有该字段。</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>缺少该字段。</translation>
    </message>
    <message>
        <source>Several of its types fit. Name one, as in {%1: …}.</source>
        <translation>有多个类型都符合。请指明一个，如 {%1: …}。</translation>
    </message>
    <message>
        <source>A type is missing.</source>
        <translation>缺少一个类型。</translation>
    </message>
    <message>
        <source>The type &quot;%1&quot; is not defined.</source>
        <translation>类型“%1”未定义。</translation>
    </message>
    <message>
        <source>A named type lacks its name, fields, symbols or size.</source>
        <translation>有一个具名类型缺少 name、fields、symbols 或 size。</translation>
    </message>
    <message>
        <source>It is too large to be decoded.</source>
        <translation>内容过大，不予解码。</translation>
    </message>
    <message>
        <source>It does not fit the schema file %1, and may be of another version.</source>
        <translation>它不符合 Schema 文件 %1，可能属于另一个版本。</translation>
    </message>
    <message>
        <source>It cannot be checked against its schema.</source>
        <translation>无法按其 Schema 检查。</translation>
    </message>
    <message>
        <source>The indexes that name its message are malformed.</source>
        <translation>指明其消息类型的索引格式有误。</translation>
    </message>
    <message>
        <source>It does not meet the schema&apos;s &quot;%1&quot;.</source>
        <translation>它不满足 Schema 的“%1”。</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 deep.</source>
        <translation>JSON 嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>It is not JSON, at byte %1: %2</source>
        <translation>不是 JSON，位于第 %1 字节：%2</translation>
    </message>
    <message>
        <source>It must be a decimal in quotes, such as &quot;12.50&quot;.</source>
        <translation>必须是带引号的小数，如 &quot;12.50&quot;。</translation>
    </message>
    <message>
        <source>It may have at most %1 digits after the point.</source>
        <translation>小数点后最多只能有 %1 位。</translation>
    </message>
    <message>
        <source>The bytes are not Protobuf&apos;s.</source>
        <translation>这些字节不是 Protobuf。</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>It is nested more than %1 deep.</source>
        <translation>嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>It is not a Protobuf descriptor set.</source>
        <translation>它不是 Protobuf 描述符集。</translation>
    </message>
    <message>
        <source>A schema in text must end in .avsc, .proto or .json.</source>
        <translation>文本形式的 Schema 必须以 .avsc、.proto 或 .json 结尾。</translation>
    </message>
    <message>
        <source>The schema has no such message.</source>
        <translation>Schema 中没有该消息类型。</translation>
    </message>
    <message>
        <source>What answers at the schema registry&apos;s address is not a registry.</source>
        <translation>在 Schema 注册中心地址上响应的不是注册中心。</translation>
    </message>
    <message>
        <source>Check the address and its path.</source>
        <translation>请检查地址及其路径。</translation>
    </message>
    <message>
        <source>The schema registry cannot be reached: %1.</source>
        <translation>无法连接 Schema 注册中心：%1。</translation>
    </message>
    <message>
        <source>The schema registry refuses access (HTTP %1).</source>
        <translation>Schema 注册中心拒绝访问（HTTP %1）。</translation>
    </message>
    <message>
        <source>Check its login, and the right to read schemas.</source>
        <translation>请检查其登录信息和读取 Schema 的权限。</translation>
    </message>
    <message>
        <source>The schema is larger than %1.</source>
        <translation>Schema 大于 %1。</translation>
    </message>
    <message>
        <source>The schema registry answers with HTTP %1.</source>
        <translation>Schema 注册中心返回 HTTP %1。</translation>
    </message>
    <message>
        <source>No token for the schema registry could be had: %1.</source>
        <translation>无法取得 Schema 注册中心的令牌：%1。</translation>
    </message>
    <message>
        <source>Schemas of type %1 are not supported.</source>
        <translation>不支持 %1 类型的 Schema。</translation>
    </message>
    <message>
        <source>The schema refers to more than %1 others.</source>
        <translation>该 Schema 引用了超过 %1 个其他 Schema。</translation>
    </message>
    <message>
        <source>The schema refers to %1, which the registry does not have.</source>
        <translation>该 Schema 引用了 %1，但注册中心没有它。</translation>
    </message>
    <message>
        <source>The private key for the schema registry cannot be read.</source>
        <translation>无法读取用于 Schema 注册中心的私钥。</translation>
    </message>
    <message>
        <source>Check its file and its password.</source>
        <translation>请检查其文件和密码。</translation>
    </message>
    <message>
        <source>When decoded it is too large to be shown.</source>
        <translation>它展开后远大于自身，超出了限制。</translation>
    </message>
    <message>
        <source>The bytes end too soon.</source>
        <translation>字节提前结束。</translation>
    </message>
    <message>
        <source>Field %1: %2</source>
        <translation>字段 %1：%2</translation>
    </message>
    <message>
        <source>The schema file %1 cannot be used. %2</source>
        <translation>无法使用 Schema 文件 %1。%2</translation>
    </message>
    <message>
        <source>Schema %1 cannot be read. %2</source>
        <translation>无法读取 Schema %1。%2</translation>
    </message>
    <message>
        <source>No schema registry or schema file is set.</source>
        <translation>没有设置 Schema 注册中心或 Schema 文件。</translation>
    </message>
    <message>
        <source>This kind of schema id needs a schema file.</source>
        <translation>这种 Schema ID 需要 Schema 文件。</translation>
    </message>
    <message>
        <source>%1 schema ids were not found, so the registry is asked no more.</source>
        <translation>已有 %1 个 Schema ID 未找到，不再询问注册中心。</translation>
    </message>
    <message>
        <source>A login belongs in the client file or the profile.</source>
        <translation>登录信息应写在客户端文件或集群配置中。</translation>
    </message>
    <message>
        <source>Decode records with this schema registry.</source>
        <translation>用这个 Schema 注册中心解码记录。</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>修复后</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Which version to show</source>
        <translation>显示哪个版本</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>Repaired by %1.</source>
        <translation>由 %1 修复。</translation>
    </message>
    <message>
        <source>A neighbour&apos;s value, to compare with</source>
        <translation>相邻记录的值，供对照</translation>
    </message>
    <message>
        <source>Check and keep</source>
        <translation>检查并保存</translation>
    </message>
    <message>
        <source>Repair record %1</source>
        <translation>修复记录 %1</translation>
    </message>
    <message>
        <source>Write the value</source>
        <translation>值的写入方式</translation>
    </message>
    <message>
        <source>Discard the repair</source>
        <translation>放弃修复</translation>
    </message>
    <message>
        <source>From %1. A replay sends the repaired record, and the original stays in the quarantine.</source>
        <translation>来自 %1。重放时发送修复后的记录，原始记录保留在隔离区。</translation>
    </message>
    <message>
        <source>It is too large to edit here.</source>
        <translation>内容过大，无法在此编辑。</translation>
    </message>
    <message>
        <source>Use lagwarden-cli repair.</source>
        <translation>请使用 lagwarden-cli repair。</translation>
    </message>
    <message>
        <source>It stays as it is unless you type another.</source>
        <translation>除非输入新值，否则保持不变。</translation>
    </message>
    <message>
        <source>None of it can be read. Copy the neighbour&apos;s value, and change that.</source>
        <translation>完全无法读取。请复制相邻记录的值再修改。</translation>
    </message>
    <message>
        <source>Schema files, for topics without a registry</source>
        <translation>Schema 文件，用于没有注册中心的主题</translation>
    </message>
    <message>
        <source>A line for each topic, with an .avsc, .proto, .json or descriptor file. Write orders:key for its keys, and shop.proto#Order to pick a message.</source>
        <translation>每个主题一行，给出 .avsc、.proto、.json 或描述符文件。键写作 orders:key，指定消息类型写作 shop.proto#Order。</translation>
    </message>
    <message>
        <source>See the Schemas tab.</source>
        <translation>请查看“Schema”页。</translation>
    </message>
    <message>
        <source>Registry&apos;s login</source>
        <translation>注册中心的登录方式</translation>
    </message>
    <message>
        <source>User and password</source>
        <translation>用户名和密码</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Schema registry</source>
        <translation>Schema 注册中心</translation>
    </message>
    <message>
        <source>Optional, such as https://registry:8081</source>
        <translation>可选，如 https://registry:8081</translation>
    </message>
    <message>
        <source>User:password</source>
        <translation>用户:密码</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Dead letters</source>
        <translation>死信</translation>
    </message>
    <message>
        <source>To the suspect</source>
        <translation>转到可疑记录</translation>
    </message>
    <message>
        <source>Skip it…</source>
        <translation>跳过它…</translation>
    </message>
    <message>
        <source>Reset to it…</source>
        <translation>重置到它…</translation>
    </message>
    <message>
        <source>Copies every record from the commit through this one to the quarantine, and then skips them.</source>
        <translation>隔离从提交位置到这条记录的全部记录，并越过它。</translation>
    </message>
    <message>
        <source>One skip takes at most %1.</source>
        <translation>一次最多跳过 %1。</translation>
    </message>
    <message>
        <source>Suspect: %1.</source>
        <translation>可疑：%1。</translation>
    </message>
    <message>
        <source>Error   %1</source>
        <translation>错误    %1</translation>
    </message>
    <message>
        <source>What to find</source>
        <translation>要查找的内容</translation>
    </message>
    <message>
        <source>Search from</source>
        <translation>搜索起点</translation>
    </message>
    <message>
        <source>Search to</source>
        <translation>搜索终点</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>末尾</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>查找位置</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任意位置</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Undecodable</source>
        <translation>无法解码</translation>
    </message>
    <message>
        <source>The most to download</source>
        <translation>下载上限</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>From</source>
        <comment>range</comment>
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <comment>range</comment>
        <translation>到</translation>
    </message>
    <message>
        <source>Text, such as 7719876</source>
        <translation>文本，如 7719876</translation>
    </message>
    <message>
        <source>Text in the key</source>
        <translation>键中的文本</translation>
    </message>
    <message>
        <source>name, or name=text</source>
        <translation>名称，或 名称=文本</translation>
    </message>
    <message>
        <source>the start; or an offset, a date and time, or 15m for that long ago</source>
        <translation>开头；或位移、日期和时间，或用 15m 表示多久之前</translation>
    </message>
    <message>
        <source>the commits; or an offset, a date and time, or 15m for that long ago</source>
        <translation>提交位置；或位移、日期和时间，或用 15m 表示多久之前</translation>
    </message>
    <message>
        <source>This searches the decoded records of all the group&apos;s partitions. Letter case counts.</source>
        <translation>在消费组所有分区解码后的记录中搜索。区分大小写。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>The value must be binary, and there is no schema to encode it with.</source>
        <translation>它必须是二进制，但没有 Schema 说明如何写入。</translation>
    </message>
    <message>
        <source>Name a schema file for the topic.</source>
        <translation>请为该主题指定 Schema 文件。</translation>
    </message>
    <message>
        <source>The topic cannot be read, so it is not known what its records must be like.</source>
        <translation>无法读取主题，因此不知道其记录应是什么格式。</translation>
    </message>
    <message>
        <source>The schema registry lacks the schemas of most records.</source>
        <translation>Schema 注册中心缺少大多数记录的 Schema。</translation>
    </message>
    <message>
        <source>The values on %1 are binary, and name no schema. Their fields and numbers cannot be found without a schema file.</source>
        <translation>%1 上的值是二进制，且没有指明 Schema。没有 Schema 文件就无法查找其中的字段和数字。</translation>
    </message>
    <message>
        <source>A repaired key goes to the partition of the old key.</source>
        <translation>修复后的键会发往旧键所在的分区。</translation>
    </message>
    <message>
        <source>Other records with the new key may be on another, and are not ordered with it.</source>
        <translation>使用新键的其他记录可能在别的分区，与它之间没有顺序保证。</translation>
    </message>
    <message>
        <source>Its commits are not known just now.</source>
        <translation>暂时不知道它的提交。</translation>
    </message>
    <message>
        <source>▲ Suspect</source>
        <translation>▲ 可疑</translation>
    </message>
    <message>
        <source>%1: The quotes count as part of the value.</source>
        <translation>%1：引号会被当作值的一部分。</translation>
    </message>
    <message>
        <source>a broker&apos;s disk is filling</source>
        <translation>Broker 磁盘将满</translation>
    </message>
    <message>
        <source>Disks need Describe on the cluster.</source>
        <translation>查看磁盘需要集群的 Describe 权限。</translation>
    </message>
    <message>
        <source>This cluster does not tell of its disks.</source>
        <translation>此集群不提供磁盘信息。</translation>
    </message>
    <message>
        <source>The broker has not told of its disks.</source>
        <translation>该 Broker 未返回磁盘信息。</translation>
    </message>
    <message>
        <source>A disk&apos;s size needs Kafka 3.3 or later.</source>
        <translation>查看磁盘容量需要 Kafka 3.3 或更高版本。</translation>
    </message>
    <message>
        <source>Enlarge the disk, throttle producers, or undo a longer retention. A full disk stops its broker.</source>
        <translation>请扩容磁盘、对生产者限流，或撤销已延长的保留期。磁盘写满会使 Broker 停止。</translation>
    </message>
    <message>
        <source>%1/h</source>
        <translation>%1/小时</translation>
    </message>
    <message>
        <source>not filling</source>
        <translation>未在增长</translation>
    </message>
    <message>
        <source>over a year</source>
        <translation>一年以上</translation>
    </message>
    <message>
        <source>Task failed</source>
        <translation>任务失败</translation>
    </message>
    <message>
        <source>Fix the cause, and then restart the task. Connect never restarts one by itself.</source>
        <translation>先排除原因，再重启任务。Connect 不会自行重启任务。</translation>
    </message>
    <message>
        <source>Restarting</source>
        <translation>反复重启</translation>
    </message>
    <message>
        <source>Read the pod&apos;s log. Roll back a new image, or raise the memory limit after OOMKilled.</source>
        <translation>请查看 Pod 的日志。回滚新镜像；若为 OOMKilled，请提高内存上限。</translation>
    </message>
    <message>
        <source>Have its producer finish, or abort the transaction. The consumers are not at fault.</source>
        <translation>让其生产者结束事务，或中止该事务。问题不在消费者。</translation>
    </message>
    <message>
        <source>Throttled</source>
        <translation>被限流</translation>
    </message>
    <message>
        <source>Have the quota&apos;s consumer_byte_rate raised. Members that share a quota gain nothing from more of them.</source>
        <translation>请调高该配额的 consumer_byte_rate。成员共用一个配额时，增加成员无济于事。</translation>
    </message>
    <message>
        <source>These members could be in more than one pod, so they are not matched: %1.</source>
        <translation>有多个 Pod 符合、因而未作匹配的成员数：%1。</translation>
    </message>
    <message>
        <source>%1 (exit code %2)</source>
        <translation>%1（退出码 %2）</translation>
    </message>
    <message>
        <source>The connector</source>
        <translation>连接器</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>任务 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name one partition.</source>
        <translation>“%1”未指明单个分区。</translation>
    </message>
    <message>
        <source>Write it like orders:7.</source>
        <translation>请写成 orders:7 的形式。</translation>
    </message>
    <message>
        <source>The address of Kafka Connect is not known.</source>
        <translation>Kafka Connect 的地址未知。</translation>
    </message>
    <message>
        <source>Give it in the cluster&apos;s profile, or with --connect.</source>
        <translation>请在集群配置中给出，或使用 --connect。</translation>
    </message>
    <message>
        <source>No Kubernetes context is named.</source>
        <translation>未指定 Kubernetes 上下文。</translation>
    </message>
    <message>
        <source>Give one in the cluster&apos;s profile, or with --kube-context.</source>
        <translation>请在集群配置中指定，或使用 --kube-context。</translation>
    </message>
    <message>
        <source>The pods fit the members by name, but not by address. Make sure of the context and the namespace.</source>
        <translation>这些 Pod 与成员的名称相符，但地址不符。请核对上下文和命名空间。</translation>
    </message>
    <message>
        <source>user %1</source>
        <translation>用户 %1</translation>
    </message>
    <message>
        <source>the default user</source>
        <translation>默认用户</translation>
    </message>
    <message>
        <source>client id %1</source>
        <translation>客户端 ID %1</translation>
    </message>
    <message>
        <source>the default client id</source>
        <translation>默认客户端 ID</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 的%2</translation>
    </message>
    <message>
        <source>Its last record is stamped %1 ago.</source>
        <translation>其最后一条消息的时间戳在 %1 前。</translation>
    </message>
    <message>
        <source>Transactional id %1 began it %2 ago. It is slow, not hanging: Kafka aborts it at its timeout, in %3.</source>
        <translation>事务 ID %1 在 %2 前开启了该事务。它只是缓慢，并未悬挂：Kafka 将在 %3 后因超时将其中止。</translation>
    </message>
    <message>
        <source>The coordinator of transactional id %1, broker %2, is ending it.</source>
        <translation>事务 ID %1 的协调器（Broker %2）正在结束该事务。</translation>
    </message>
    <message>
        <source>It is hanging: no coordinator knows its producer, %1, so it will never end by itself.</source>
        <translation>该事务已悬挂：没有协调器知道其生产者 %1，因此它永远不会自行结束。</translation>
    </message>
    <message>
        <source>It is hanging: the coordinator of transactional id %1 does not know of it, so it will not end by itself.</source>
        <translation>该事务已悬挂：事务 ID %1 的协调器不知道它，因此它不会自行结束。</translation>
    </message>
    <message>
        <source>Its producer is %1. It may be slow or hanging.</source>
        <translation>其生产者为 %1。它可能只是缓慢，也可能已悬挂。</translation>
    </message>
    <message>
        <source>A disk of broker %1 will be full in about %2</source>
        <translation>Broker %1 的一块磁盘约 %2 后写满</translation>
    </message>
    <message>
        <source>A disk of broker %1 is nearly full</source>
        <translation>Broker %1 的一块磁盘即将写满</translation>
    </message>
    <message>
        <source>%1 has %2 free, of %3.</source>
        <translation>%1 剩余 %2，共 %3。</translation>
    </message>
    <message>
        <source>It grows by %1.</source>
        <translation>增长速度为 %1。</translation>
    </message>
    <message>
        <source>Its largest topics are %1.</source>
        <translation>其上最大的主题为 %1。</translation>
    </message>
    <message>
        <source>Disks in trouble: %1.</source>
        <translation>异常磁盘数：%1。</translation>
    </message>
    <message>
        <source>All is read up to the last stable offset.</source>
        <translation>已读到最后稳定位移。</translation>
    </message>
    <message>
        <source>A hanging transaction holds back %1</source>
        <translation>悬挂的事务阻塞了 %1</translation>
    </message>
    <message>
        <source>An open transaction of %1 holds back %2</source>
        <translation>%1 的未结束事务阻塞了 %2</translation>
    </message>
    <message>
        <source>Connector %1 has failed</source>
        <translation>连接器 %1 已失败</translation>
    </message>
    <message>
        <source>Task %1 of connector %2 has failed</source>
        <translation>连接器 %2 的任务 %1 已失败</translation>
    </message>
    <message>
        <source>%1 of the %2 tasks of connector %3 have failed</source>
        <translation>连接器 %3 的 %2 个任务中有 %1 个已失败</translation>
    </message>
    <message>
        <source>%1 failed on %2, and left no trace.</source>
        <translation>%1 在 %2 上失败，未留下堆栈。</translation>
    </message>
    <message>
        <source>%1 failed on %2. The root cause is %3</source>
        <translation>%1 在 %2 上失败。根因是 %3</translation>
    </message>
    <message>
        <source>%1 of its %2 pods are restarting</source>
        <translation>%2 个 Pod 中有 %1 个正在重启</translation>
    </message>
    <message>
        <source>Pod %1 keeps restarting</source>
        <translation>Pod %1 反复重启</translation>
    </message>
    <message>
        <source>Pod %1 has restarted</source>
        <translation>Pod %1 已重启</translation>
    </message>
    <message>
        <source>Container %1 of %2 runs %3. Its state is %4. Restarts: %5.</source>
        <translation>%2 的容器 %1 运行 %3，状态为 %4。重启次数：%5。</translation>
    </message>
    <message>
        <source>It last ended %1 ago, with %2.</source>
        <translation>它上次在 %1 前退出，原因是 %2。</translation>
    </message>
    <message>
        <source>Probably throttled by the quota of %1</source>
        <translation>可能被%1 的配额限流</translation>
    </message>
    <message>
        <source>Throttled by the quota of %1</source>
        <translation>被%1 的配额限流</translation>
    </message>
    <message>
        <source>Its consumer_byte_rate is %1/s on each broker, and about %2/s are read from broker %3.</source>
        <translation>其 consumer_byte_rate 为每个 Broker %1/s，而从 Broker %3 读取的约为 %2/s。</translation>
    </message>
    <message>
        <source>Kafka does not say which user the members log in as, so check that.</source>
        <translation>Kafka 不提供成员的登录用户，请自行核对。</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>You may not see the brokers&apos; disks.</source>
        <translation>无权查看 Broker 的磁盘。</translation>
    </message>
    <message>
        <source>Kafka Connect answers. Connectors: %1.</source>
        <translation>Kafka Connect 有响应。连接器数：%1。</translation>
    </message>
    <message>
        <source>The context %1 answers. Pods: %2.</source>
        <translation>上下文 %1 有响应。Pod 数：%2。</translation>
    </message>
    <message>
        <source>This drill has no connector &quot;%1&quot;.</source>
        <translation>此演练没有连接器“%1”。</translation>
    </message>
    <message>
        <source>The disks cannot be read</source>
        <translation>无法读取磁盘</translation>
    </message>
    <message>
        <source>Broker %1 has %2 free, for about %3</source>
        <translation>Broker %1 剩余 %2，约可维持 %3</translation>
    </message>
    <message>
        <source>Broker %1 has the least free: %2</source>
        <translation>Broker %1 的剩余空间最少：%2</translation>
    </message>
    <message>
        <source>this cluster does not offer it</source>
        <translation>此集群不支持</translation>
    </message>
    <message>
        <source>the broker did not answer</source>
        <translation>Broker 未响应</translation>
    </message>
    <message>
        <source>The quotas cannot be read.</source>
        <translation>无法读取配额。</translation>
    </message>
    <message>
        <source>It needs DescribeConfigs on the cluster.</source>
        <translation>需要集群的 DescribeConfigs 权限。</translation>
    </message>
    <message>
        <source>This cluster does not offer them. Kafka does from 2.6 on.</source>
        <translation>此集群不支持。Kafka 自 2.6 起支持。</translation>
    </message>
    <message>
        <source>Broker %1 did not answer.</source>
        <translation>Broker %1 未响应。</translation>
    </message>
    <message>
        <source>it needs AlterConfigs on the cluster</source>
        <translation>需要集群的 AlterConfigs 权限</translation>
    </message>
    <message>
        <source>it needs Write on the transactional id</source>
        <translation>需要该事务 ID 的 Write 权限</translation>
    </message>
    <message>
        <source>it needs Alter on the cluster, or ClusterAction before Kafka 3.8</source>
        <translation>需要集群的 Alter 权限；Kafka 3.8 之前需要 ClusterAction</translation>
    </message>
    <message>
        <source>Naming its producer needs Read on the topic.</source>
        <translation>查明其生产者需要主题的 Read 权限。</translation>
    </message>
    <message>
        <source>Naming its producer needs Kafka 3.0 or later.</source>
        <translation>查明其生产者需要 Kafka 3.0 或更高版本。</translation>
    </message>
    <message>
        <source>The partition&apos;s leader has not said who its producers are.</source>
        <translation>该分区的 Leader 未返回其生产者。</translation>
    </message>
    <message>
        <source>To tell needs Describe on the topic __transaction_state.</source>
        <translation>作出判断需要主题 __transaction_state 的 Describe 权限。</translation>
    </message>
    <message>
        <source>The coordinators are not known.</source>
        <translation>协调器未知。</translation>
    </message>
    <message>
        <source>To tell needs Describe on the cluster.</source>
        <translation>作出判断需要集群的 Describe 权限。</translation>
    </message>
    <message>
        <source>The ACLs on transactional ids cannot be read.</source>
        <translation>无法读取事务 ID 上的 ACL。</translation>
    </message>
    <message>
        <source>To tell needs Describe on every transactional id.</source>
        <translation>作出判断需要所有事务 ID 的 Describe 权限。</translation>
    </message>
    <message>
        <source>A coordinator is away, loading or moving.</source>
        <translation>有协调器离线、正在加载或正在迁移。</translation>
    </message>
    <message>
        <source>Its coordinator has not said what state it is in.</source>
        <translation>其协调器未返回它的状态。</translation>
    </message>
    <message>
        <source>It changed while it was being read.</source>
        <translation>它在读取期间发生了变化。</translation>
    </message>
    <message>
        <source>Kafka Connect is slow to answer.</source>
        <translation>Kafka Connect 响应缓慢。</translation>
    </message>
    <message>
        <source>A log may quote records, and this cluster&apos;s profile forbids reading those.</source>
        <translation>日志可能引用消息内容，而此集群的配置禁止读取消息。</translation>
    </message>
    <message>
        <source>Kubernetes is slow to answer.</source>
        <translation>Kubernetes 响应缓慢。</translation>
    </message>
    <message>
        <source>The address of %1 is not a web address.</source>
        <translation>%1 的地址不是网址。</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>例如：%1</translation>
    </message>
    <message>
        <source>The address of %1 must not hold a user or password.</source>
        <translation>%1 的地址不得包含用户名或密码。</translation>
    </message>
    <message>
        <source>Name an environment variable in %1.</source>
        <translation>请在 %1 中指定一个环境变量。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a namespace.</source>
        <translation>“%1”不是有效的命名空间名称。</translation>
    </message>
    <message>
        <source>Name at most %1 namespaces, or * for all.</source>
        <translation>最多指定 %1 个命名空间，或用 * 表示全部。</translation>
    </message>
    <message>
        <source>%1 has kubernetes_namespaces, but no kubernetes_context.</source>
        <translation>%1 有 kubernetes_namespaces，但没有 kubernetes_context。</translation>
    </message>
    <message>
        <source>More than one pod fits member %1.</source>
        <translation>有多个 Pod 符合成员 %1。</translation>
    </message>
    <message>
        <source>Name fewer namespaces, or set group.instance.id to the pod&apos;s name.</source>
        <translation>请减少命名空间，或将 group.instance.id 设为 Pod 名称。</translation>
    </message>
    <message>
        <source>No pod has the address or the instance id of member %1.</source>
        <translation>没有 Pod 具有成员 %1 的地址或实例 ID。</translation>
    </message>
    <message>
        <source>Check the context and the namespaces.</source>
        <translation>请检查上下文和命名空间。</translation>
    </message>
    <message>
        <source>The group has no member or pod &quot;%1&quot;.</source>
        <translation>该消费组没有成员或 Pod“%1”。</translation>
    </message>
    <message>
        <source>Members in several pods are called %1.</source>
        <translation>多个 Pod 中都有名为 %1 的成员。</translation>
    </message>
    <message>
        <source>Give the member id, or the pod&apos;s name.</source>
        <translation>请给出成员 ID 或 Pod 名称。</translation>
    </message>
    <message>
        <source>Nothing owns pod %1, so nothing would replace it.</source>
        <translation>Pod %1 没有所有者，因此不会被重建。</translation>
    </message>
    <message>
        <source>Pod %1 is ending already.</source>
        <translation>Pod %1 已在终止中。</translation>
    </message>
    <message>
        <source>Evict pod %1</source>
        <translation>驱逐 Pod %1</translation>
    </message>
    <message>
        <source>Evict the pod</source>
        <translation>驱逐该 Pod</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>namespace %1</source>
        <translation>命名空间 %1</translation>
    </message>
    <message>
        <source>Pod&apos;s state</source>
        <translation>Pod 状态</translation>
    </message>
    <message>
        <source>Members in it</source>
        <translation>其中的成员</translation>
    </message>
    <message>
        <source>%1 replaces it</source>
        <translation>由 %1 重建</translation>
    </message>
    <message>
        <source>The group may rebalance as it leaves, and as its replacement joins.</source>
        <translation>它离开时和新 Pod 加入时，消费组都可能再均衡。</translation>
    </message>
    <message>
        <source>What it has read and not committed is processed again. A disruption budget may refuse the eviction.</source>
        <translation>它已读取但未提交的消息会被重新处理。中断预算可能拒绝此次驱逐。</translation>
    </message>
    <message>
        <source>The pod is ending, and its replacement should join shortly.</source>
        <translation>该 Pod 正在终止，新 Pod 应很快加入。</translation>
    </message>
    <message>
        <source>No other pod of the group is ready.</source>
        <translation>该消费组没有其他就绪的 Pod。</translation>
    </message>
    <message>
        <source>Nothing may be read until the replacement runs.</source>
        <translation>新 Pod 运行之前，可能无人消费。</translation>
    </message>
    <message>
        <source>It also runs members of %1.</source>
        <translation>它还运行着 %1 的成员。</translation>
    </message>
    <message>
        <source>The same pod</source>
        <translation>仍是同一个 Pod</translation>
    </message>
    <message>
        <source>The plan is for the Kubernetes context %1.</source>
        <translation>该方案针对 Kubernetes 上下文 %1。</translation>
    </message>
    <message>
        <source>It has been replaced since the preview.</source>
        <translation>预览之后它已被替换。</translation>
    </message>
    <message>
        <source>It is not as the preview found it. Preview again.</source>
        <translation>现状与预览时不同。请重新预览。</translation>
    </message>
    <message>
        <source>Kubernetes accepted it, but it was not read back.</source>
        <translation>Kubernetes 已接受，但未能回读确认。</translation>
    </message>
    <message>
        <source>The pods cannot be read.</source>
        <translation>无法读取 Pod。</translation>
    </message>
    <message>
        <source>Restart a member</source>
        <translation>重启成员</translation>
    </message>
    <message>
        <source>Member id, or its pod&apos;s name</source>
        <translation>成员 ID 或其 Pod 名称</translation>
    </message>
    <message>
        <source>Connector %1 has no task %2.</source>
        <translation>连接器 %1 没有任务 %2。</translation>
    </message>
    <message>
        <source>No task of connector %1 has failed.</source>
        <translation>连接器 %1 没有失败的任务。</translation>
    </message>
    <message>
        <source>To restart one that runs, give its number.</source>
        <translation>如需重启运行中的任务，请给出其编号。</translation>
    </message>
    <message>
        <source>Restart task %1 of connector %2</source>
        <translation>重启连接器 %2 的任务 %1</translation>
    </message>
    <message>
        <source>Restart what has failed in connector %1</source>
        <translation>重启连接器 %1 中失败的部分</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>To restart</source>
        <translation>将重启</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>A task starts again from its last commit.</source>
        <translation>任务将从上次提交处重新开始。</translation>
    </message>
    <message>
        <source>Records since then are written twice. If the cause is not fixed, it fails again.</source>
        <translation>此后的消息会被写入两次。若原因未排除，它会再次失败。</translation>
    </message>
    <message>
        <source>It was read back as running.</source>
        <translation>已回读确认其正在运行。</translation>
    </message>
    <message>
        <source>Same cluster and connector</source>
        <translation>集群和连接器未变</translation>
    </message>
    <message>
        <source>The plan is for Kafka Connect at %1.</source>
        <translation>该方案针对位于 %1 的 Kafka Connect。</translation>
    </message>
    <message>
        <source>The tasks are as they were</source>
        <translation>任务状态未变</translation>
    </message>
    <message>
        <source>A task&apos;s state has changed. Preview again.</source>
        <translation>有任务的状态已改变。请重新预览。</translation>
    </message>
    <message>
        <source>Connect accepted it, but it was not read back.</source>
        <translation>Connect 已接受，但未能回读确认。</translation>
    </message>
    <message>
        <source>%1 was restarted, and has failed again.</source>
        <translation>%1 已重启，但再次失败。</translation>
    </message>
    <message>
        <source>A restart leaves no trace to go by.</source>
        <translation>重启不会留下可供判断的痕迹。</translation>
    </message>
    <message>
        <source>Restart a task</source>
        <translation>重启任务</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>连接器</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>all that have failed</source>
        <translation>所有失败的任务</translation>
    </message>
    <message>
        <source>That client id or user is too long.</source>
        <translation>该客户端 ID 或用户名过长。</translation>
    </message>
    <message>
        <source>A quota holds %1 to %2/s or less already.</source>
        <translation>已有配额将%1 限制在 %2/s 或更低。</translation>
    </message>
    <message>
        <source>If more arrives than that allows, it comes from other producers.</source>
        <translation>若流入量超过该配额，则来自其他生产者。</translation>
    </message>
    <message>
        <source>More than %1 other quotas would go before this one.</source>
        <translation>有超过 %1 个其他配额会优先于此配额。</translation>
    </message>
    <message>
        <source>Give both the producers&apos; client id and their user.</source>
        <translation>请同时给出生产者的客户端 ID 和用户。</translation>
    </message>
    <message>
        <source>The quota of %1 has been changed since.</source>
        <translation>%1 的配额此后已被修改。</translation>
    </message>
    <message>
        <source>Undo the later change first, or keep this one for good.</source>
        <translation>请先撤销较晚的变更，或永久保留此变更。</translation>
    </message>
    <message>
        <source>The same with Apache&apos;s tool</source>
        <translation>使用 Apache 工具的等效命令</translation>
    </message>
    <message>
        <source>as it was</source>
        <translation>恢复原值</translation>
    </message>
    <message>
        <source>none is known to be set</source>
        <translation>没有已知的配额</translation>
    </message>
    <message>
        <source>Lift the throttle</source>
        <translation>解除限流</translation>
    </message>
    <message>
        <source>Expect a surge.</source>
        <translation>流量会激增。</translation>
    </message>
    <message>
        <source>The producers will send what they have held back.</source>
        <translation>生产者将发出其积存的消息。</translation>
    </message>
    <message>
        <source>The quota was read back.</source>
        <translation>配额已回读确认。</translation>
    </message>
    <message>
        <source>Set the quota</source>
        <translation>设置配额</translation>
    </message>
    <message>
        <source>at their size after compression</source>
        <translation>按压缩后的大小计</translation>
    </message>
    <message>
        <source>Kafka does not say who writes to a topic, so check the name. Producers with other names are not held.</source>
        <translation>Kafka 不提供主题的写入者，请核对名称。其他名称的生产者不受限制。</translation>
    </message>
    <message>
        <source>Other quotas would go before one for %1 alone.</source>
        <translation>其他配额会优先于仅针对%1 的配额。</translation>
    </message>
    <message>
        <source>So it is set where it applies.</source>
        <translation>因此将配额设在实际生效之处。</translation>
    </message>
    <message>
        <source>The quota was read back. It is listed as in force until it is undone.</source>
        <translation>配额已回读确认。撤销之前，它会列为生效中的变更。</translation>
    </message>
    <message>
        <source>Same cluster</source>
        <translation>集群未变</translation>
    </message>
    <message>
        <source>The quota will apply</source>
        <translation>配额将会生效</translation>
    </message>
    <message>
        <source>No record could be sized, so give the byte rate.</source>
        <translation>无法测得消息大小，请给出字节速率。</translation>
    </message>
    <message>
        <source>Give the producers&apos; client id, their user, or both.</source>
        <translation>请给出生产者的客户端 ID、用户，或两者。</translation>
    </message>
    <message>
        <source>Nobody has changed the quotas</source>
        <translation>配额未被他人修改</translation>
    </message>
    <message>
        <source>The quotas are not as the plan found them. Preview again.</source>
        <translation>配额与生成方案时不同。请重新预览。</translation>
    </message>
    <message>
        <source>Its plan lists no quota to read back.</source>
        <translation>其方案未列出可回读的配额。</translation>
    </message>
    <message>
        <source>That is far above the %1/s that the quota allows, so other producers write to it.</source>
        <translation>这远高于配额允许的 %1/s，说明还有其他生产者在写入。</translation>
    </message>
    <message>
        <source>Give a byte rate or a time to drain within, not both.</source>
        <translation>字节速率和清空时限只能给出一个。</translation>
    </message>
    <message>
        <source>any of that user&apos;s</source>
        <translation>该用户的任意客户端</translation>
    </message>
    <message>
        <source>Bytes a second on each broker</source>
        <translation>每个 Broker 每秒字节数</translation>
    </message>
    <message>
        <source>enough to drain in time</source>
        <translation>足以按时清空</translation>
    </message>
    <message>
        <source>Connector %1 is a source, and reads for no group.</source>
        <translation>连接器 %1 是 source 连接器，不属于任何消费组。</translation>
    </message>
    <message>
        <source>Connector %1 is stopped already.</source>
        <translation>连接器 %1 已处于停止状态。</translation>
    </message>
    <message>
        <source>Lagwarden resumes only one that it has stopped itself.</source>
        <translation>Lagwarden 只恢复由它自己停止的连接器。</translation>
    </message>
    <message>
        <source>Give the group&apos;s runbook its own commands.</source>
        <translation>请在该消费组的运维手册中给出命令。</translation>
    </message>
    <message>
        <source>More than one pod fits a member of the group.</source>
        <translation>有多个 Pod 符合该消费组的某个成员。</translation>
    </message>
    <message>
        <source>Not every member of the group could be matched to a pod.</source>
        <translation>该消费组有成员未能匹配到 Pod。</translation>
    </message>
    <message>
        <source>The group&apos;s pods are not those of one Deployment or StatefulSet.</source>
        <translation>该消费组的 Pod 不属于同一个 Deployment 或 StatefulSet。</translation>
    </message>
    <message>
        <source>%1 is left alone.</source>
        <translation>不会改动 %1。</translation>
    </message>
    <message>
        <source>%1 is scaled to 0 already.</source>
        <translation>%1 已缩容到 0。</translation>
    </message>
    <message>
        <source>The request to Kafka Connect</source>
        <translation>发往 Kafka Connect 的请求</translation>
    </message>
    <message>
        <source>Through kubectl, in context %1 and namespace %2</source>
        <translation>通过 kubectl，上下文 %1，命名空间 %2</translation>
    </message>
    <message>
        <source>%1. The same pods read for %2</source>
        <translation>%1。这些 Pod 还为 %2 消费</translation>
    </message>
    <message>
        <source>Argo CD or Flux may put the replicas back.</source>
        <translation>Argo CD 或 Flux 可能会还原副本数。</translation>
    </message>
    <message>
        <source>Lagwarden does not look for those.</source>
        <translation>Lagwarden 不检测它们。</translation>
    </message>
    <message>
        <source>What runs the consumers</source>
        <translation>消费者的运行载体</translation>
    </message>
    <message>
        <source>It had been started already.</source>
        <translation>它已被启动。</translation>
    </message>
    <message>
        <source>It was accepted, but was not read back.</source>
        <translation>请求已被接受，但未能回读确认。</translation>
    </message>
    <message>
        <source>A connector has as many members as its tasks.max says.</source>
        <translation>连接器的成员数由其 tasks.max 决定。</translation>
    </message>
    <message>
        <source>Change that setting in Kafka Connect.</source>
        <translation>请在 Kafka Connect 中修改该设置。</translation>
    </message>
    <message>
        <source>Lagwarden cannot tell just now how many members each pod has.</source>
        <translation>目前无法判断每个 Pod 带来多少成员。</translation>
    </message>
    <message>
        <source>Set members_per_replica in the group&apos;s runbook.</source>
        <translation>请在该消费组的运维手册中设置 members_per_replica。</translation>
    </message>
    <message>
        <source>%1 should have %2 members, and the group has %3.</source>
        <translation>%1 应有 %2 个成员，而该消费组有 %3 个。</translation>
    </message>
    <message>
        <source>Its coordinator, broker %1, is ending it already, and may be committing it.</source>
        <translation>其协调器（Broker %1）已在结束该事务，且可能正在提交。</translation>
    </message>
    <message>
        <source>If it stays open, look at that broker.</source>
        <translation>若它一直不结束，请检查该 Broker。</translation>
    </message>
    <message>
        <source>A coordinator may still know this transaction, and then an abort would silently lose its records.</source>
        <translation>可能仍有协调器知道该事务，此时中止会悄然丢失其消息。</translation>
    </message>
    <message>
        <source>No transaction is open on %1.</source>
        <translation>%1 上没有未结束的事务。</translation>
    </message>
    <message>
        <source>Abort the hanging transaction on %1</source>
        <translation>中止 %1 上悬挂的事务</translation>
    </message>
    <message>
        <source>Fence %1, to abort its transaction on %2</source>
        <translation>屏蔽 %1，以中止其在 %2 上的事务</translation>
    </message>
    <message>
        <source>Abort the transaction</source>
        <translation>中止该事务</translation>
    </message>
    <message>
        <source>Fence the producer</source>
        <translation>屏蔽该生产者</translation>
    </message>
    <message>
        <source>Transactional id</source>
        <translation>事务 ID</translation>
    </message>
    <message>
        <source>producer %1</source>
        <translation>生产者 %1</translation>
    </message>
    <message>
        <source>Since its last record</source>
        <translation>距其最后一条消息</translation>
    </message>
    <message>
        <source>Open for</source>
        <translation>已开启</translation>
    </message>
    <message>
        <source>it will never end by itself</source>
        <translation>永远不会自行结束</translation>
    </message>
    <message>
        <source>its coordinator knows it</source>
        <translation>其协调器知道它</translation>
    </message>
    <message>
        <source>Offsets held back</source>
        <translation>被阻塞的位移</translation>
    </message>
    <message>
        <source>from offset %1</source>
        <translation>自位移 %1 起</translation>
    </message>
    <message>
        <source>The transaction&apos;s records are discarded, and that cannot be undone.</source>
        <translation>该事务的消息将被丢弃，且无法撤销。</translation>
    </message>
    <message>
        <source>Other producers&apos; records behind it are kept, and can then be read.</source>
        <translation>其后其他生产者的消息会保留，并可被读取。</translation>
    </message>
    <message>
        <source>A producer that is told so can send them again. A Flink job that has checkpointed them cannot, and loses them.</source>
        <translation>得知此事的生产者可以重发。已将这些消息写入检查点的 Flink 作业无法重发，会丢失它们。</translation>
    </message>
    <message>
        <source>It is over. Later transactions were open on the partition, and may hold it next.</source>
        <translation>该事务已结束。分区上还有更晚开启的事务，可能接着造成阻塞。</translation>
    </message>
    <message>
        <source>It is over, and the consumers can read on.</source>
        <translation>该事务已结束，消费者可以继续读取。</translation>
    </message>
    <message>
        <source>The producer %1 is fenced, and must be restarted.</source>
        <translation>生产者 %1 将被屏蔽，必须重启。</translation>
    </message>
    <message>
        <source>Otherwise it could add to the transaction while that is aborted.</source>
        <translation>否则它可能在中止期间继续向该事务写入。</translation>
    </message>
    <message>
        <source>What it has open is aborted on all its topics: %1.</source>
        <translation>它在所有主题上未结束的事务都将中止：%1。</translation>
    </message>
    <message>
        <source>No coordinator knows it</source>
        <translation>没有协调器知道它</translation>
    </message>
    <message>
        <source>The same transaction</source>
        <translation>仍是同一个事务</translation>
    </message>
    <message>
        <source>It has ended since the preview.</source>
        <translation>预览之后它已结束。</translation>
    </message>
    <message>
        <source>Open from offset %1</source>
        <translation>自位移 %1 起未结束</translation>
    </message>
    <message>
        <source>The producer was fenced, but the transaction may still be open.</source>
        <translation>生产者已被屏蔽，但事务可能仍未结束。</translation>
    </message>
    <message>
        <source>It is over, though its producer or its timeout may have ended it.</source>
        <translation>该事务已结束，但也可能是其生产者或超时所致。</translation>
    </message>
    <message>
        <source>The producer was fenced, but the transaction is still open.</source>
        <translation>生产者已被屏蔽，但事务仍未结束。</translation>
    </message>
    <message>
        <source>Abort a transaction</source>
        <translation>中止事务</translation>
    </message>
    <message>
        <source>Partition, such as orders:7</source>
        <translation>分区，例如 orders:7</translation>
    </message>
    <message>
        <source>No disk fills first</source>
        <translation>磁盘不会先写满</translation>
    </message>
    <message>
        <source>Not known: the disks cannot be read</source>
        <translation>未知：无法读取磁盘</translation>
    </message>
    <message>
        <source>It fits on every disk</source>
        <translation>每块磁盘都容纳得下</translation>
    </message>
    <message>
        <source>Broker %1 would be full in about %2.</source>
        <translation>Broker %1 将在约 %2 后写满。</translation>
    </message>
    <message>
        <source>Preview again.</source>
        <translation>请重新预览。</translation>
    </message>
    <message>
        <source>Group %1 needs %2 to catch up. Extend it by less, or make room first.</source>
        <translation>消费组 %1 需要 %2 才能追上。请少延长一些，或先腾出空间。</translation>
    </message>
    <message>
        <source>Group %1 is not catching up. Extend it by less, or make room first.</source>
        <translation>消费组 %1 没有在追赶。请少延长一些，或先腾出空间。</translation>
    </message>
    <message>
        <source>Free on broker %1</source>
        <translation>Broker %1 的剩余空间</translation>
    </message>
    <message>
        <source>this topic fills that in %1</source>
        <translation>此主题将在 %1 内写满</translation>
    </message>
    <message>
        <source>the least of any, and it fits</source>
        <translation>为各盘中最少，且容纳得下</translation>
    </message>
    <message>
        <source>A full disk stops its broker. Lagwarden sees them only with Describe on the cluster, and from Kafka 3.3 on.</source>
        <translation>磁盘写满会使 Broker 停止。Lagwarden 需要集群的 Describe 权限和 Kafka 3.3 及以上版本才能看到磁盘。</translation>
    </message>
    <message>
        <source>If it stays in force, a disk will fill, and its broker will stop.</source>
        <translation>若此变更持续生效，将有磁盘写满，其 Broker 会停止。</translation>
    </message>
    <message>
        <source>The estimate goes by this topic&apos;s rate in the last hour, and counts no other topic.</source>
        <translation>该估算依据此主题最近一小时的速率，未计入其他主题。</translation>
    </message>
    <message>
        <source>What answers at the address of Kafka Connect is not its REST API.</source>
        <translation>在 Kafka Connect 地址上响应的不是其 REST API。</translation>
    </message>
    <message>
        <source>Check the address. It needs Connect 2.3 or later.</source>
        <translation>请检查地址。需要 Connect 2.3 或更高版本。</translation>
    </message>
    <message>
        <source>The variable that connect_authorization_env names is not set.</source>
        <translation>connect_authorization_env 指定的变量未设置。</translation>
    </message>
    <message>
        <source>Kafka Connect cannot be reached: %1.</source>
        <translation>无法连接 Kafka Connect：%1。</translation>
    </message>
    <message>
        <source>The answer from Kafka Connect is over %1.</source>
        <translation>Kafka Connect 的响应超过 %1。</translation>
    </message>
    <message>
        <source>Kafka Connect refuses access (HTTP %1).</source>
        <translation>Kafka Connect 拒绝访问（HTTP %1）。</translation>
    </message>
    <message>
        <source>Name a variable with the Authorization header in the profile&apos;s connect_authorization_env.</source>
        <translation>请在配置的 connect_authorization_env 中指定存有 Authorization 头的变量。</translation>
    </message>
    <message>
        <source>The address of Kafka Connect answers with HTTP %1.</source>
        <translation>Kafka Connect 的地址返回了 HTTP %1。</translation>
    </message>
    <message>
        <source>Kafka Connect answers: %1 (HTTP %2).</source>
        <translation>Kafka Connect 返回：%1（HTTP %2）。</translation>
    </message>
    <message>
        <source>Stopping needs Connect 3.5 or later. A paused connector stays in its group, so that will not do.</source>
        <translation>停止连接器需要 Connect 3.5 或更高版本。暂停的连接器仍留在消费组中，因此不能代替。</translation>
    </message>
    <message>
        <source>kubectl says: %1</source>
        <translation>kubectl 返回：%1</translation>
    </message>
    <message>
        <source>What kubectl printed is not the JSON that was asked for.</source>
        <translation>kubectl 的输出不是所请求的 JSON。</translation>
    </message>
    <message>
        <source>kubectl could not be started. It must be on the PATH.</source>
        <translation>无法启动 kubectl。它必须位于 PATH 中。</translation>
    </message>
    <message>
        <source>kubectl printed over %1. Name fewer namespaces.</source>
        <translation>kubectl 的输出超过 %1。请减少命名空间。</translation>
    </message>
    <message>
        <source>kubectl gave no answer within %1.</source>
        <translation>kubectl 在 %1 内没有响应。</translation>
    </message>
    <message>
        <source>Rollouts and owners cannot be read.</source>
        <translation>无法读取发布记录和所有者。</translation>
    </message>
    <message>
        <source>Lagwarden cannot tell whether an autoscaler would undo it.</source>
        <translation>无法判断自动扩缩器是否会将其还原。</translation>
    </message>
    <message>
        <source>KEDA&apos;s ScaledObject %1 would undo it.</source>
        <translation>KEDA 的 ScaledObject %1 会将其还原。</translation>
    </message>
    <message>
        <source>Pause that first, with the annotation autoscaling.keda.sh/paused=true.</source>
        <translation>请先用注解 autoscaling.keda.sh/paused=true 将其暂停。</translation>
    </message>
    <message>
        <source>The HorizontalPodAutoscaler %1 decides its replicas.</source>
        <translation>其副本数由 HorizontalPodAutoscaler %1 决定。</translation>
    </message>
    <message>
        <source>Change or remove that first.</source>
        <translation>请先修改或删除它。</translation>
    </message>
    <message>
        <source>Scaling it down deletes its pods&apos; volumes, as its whenScaled policy is Delete.</source>
        <translation>其 whenScaled 策略为 Delete，缩容会删除其 Pod 的存储卷。</translation>
    </message>
    <message>
        <source>%1 owns it, and would undo it.</source>
        <translation>它归 %1 所有，改动会被还原。</translation>
    </message>
    <message>
        <source>Give the group&apos;s runbook commands that change the owner.</source>
        <translation>请在该消费组的运维手册中给出修改其所有者的命令。</translation>
    </message>
    <message>
        <source>Kafka Connect at %1 works for another Kafka cluster, %2.</source>
        <translation>位于 %1 的 Kafka Connect 服务于另一个 Kafka 集群 %2。</translation>
    </message>
    <message>
        <source>Check its address in the profile.</source>
        <translation>请检查配置中的地址。</translation>
    </message>
    <message>
        <source>--kube-namespace needs --kube-context.</source>
        <translation>--kube-namespace 需要 --kube-context。</translation>
    </message>
    <message>
        <source>Read and control connectors at this Kafka Connect address.</source>
        <translation>在此 Kafka Connect 地址读取和控制连接器。</translation>
    </message>
    <message>
        <source>Find the members&apos; pods in this context of kubectl.</source>
        <translation>在 kubectl 的此上下文中查找成员的 Pod。</translation>
    </message>
    <message>
        <source>Look in these namespaces, or * for all, and not in the context&apos;s own.</source>
        <translation>在这些命名空间中查找（* 表示全部），而不用上下文自带的命名空间。</translation>
    </message>
    <message>
        <source>Address of Kafka Connect</source>
        <translation>Kafka Connect 地址</translation>
    </message>
    <message>
        <source>Optional, such as http://connect:8083</source>
        <translation>可选，例如 http://connect:8083</translation>
    </message>
    <message>
        <source>Kubernetes context</source>
        <translation>Kubernetes 上下文</translation>
    </message>
    <message>
        <source>Optional, as kubectl names it</source>
        <translation>可选，与 kubectl 中的名称一致</translation>
    </message>
    <message>
        <source>Namespaces</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>The context&apos;s own, or * for all</source>
        <translation>默认为上下文自带的，* 表示全部</translation>
    </message>
    <message>
        <source>Tasks and pods</source>
        <translation>任务与 Pod</translation>
    </message>
    <message>
        <source>Address map, for kubectl port-forward and tunnels of your own</source>
        <translation>地址映射，用于 kubectl port-forward 和自建的隧道</translation>
    </message>
    <message>
        <source>A connector&apos;s group then shows its tasks, and why one has failed.</source>
        <translation>连接器的消费组将显示其任务及失败原因。</translation>
    </message>
    <message>
        <source>A group then shows its pods and rollouts. Lagwarden runs your own kubectl, with your own login.</source>
        <translation>消费组将显示其 Pod 和发布记录。Lagwarden 运行你自己的 kubectl，使用你自己的登录凭据。</translation>
    </message>
    <message>
        <source>Give the Kubernetes context that the namespaces are in.</source>
        <translation>请给出这些命名空间所在的 Kubernetes 上下文。</translation>
    </message>
    <message>
        <source>See Brokers, in the cluster overview.</source>
        <translation>请查看集群总览中的 Broker。</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>No pod is matched.</source>
        <translation>未匹配到 Pod。</translation>
    </message>
    <message>
        <source>Restart…</source>
        <translation>重启…</translation>
    </message>
    <message>
        <source>Stack trace</source>
        <translation>堆栈</translation>
    </message>
    <message>
        <source>%1: its stack trace</source>
        <translation>%1：堆栈</translation>
    </message>
    <message>
        <source>It has not failed.</source>
        <translation>它没有失败。</translation>
    </message>
    <message>
        <source>The log of %1, in context %2. It is not stored or sent.</source>
        <translation>%1 的日志，上下文 %2。日志不会被存储或发送。</translation>
    </message>
    <message>
        <source>Only the log of a pod that restarts is read.</source>
        <translation>只读取发生重启的 Pod 的日志。</translation>
    </message>
    <message>
        <source>Its log ends: %1</source>
        <translation>其日志结尾：%1</translation>
    </message>
    <message>
        <source>Show the brokers</source>
        <translation>查看 Broker</translation>
    </message>
    <message>
        <source>Show the tasks</source>
        <translation>查看任务</translation>
    </message>
    <message>
        <source>Show the pods</source>
        <translation>查看 Pod</translation>
    </message>
    <message>
        <source>Disk offline</source>
        <translation>磁盘离线</translation>
    </message>
    <message>
        <source>Disk filling</source>
        <translation>磁盘将满</translation>
    </message>
    <message>
        <source>Growth is only an estimate for the first 12 min, until retention has been seen to delete data.</source>
        <translation>观察满 12 分钟后，增长速度才会计入保留策略删除的数据。</translation>
    </message>
    <message>
        <source>Disk size</source>
        <translation>磁盘容量</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>剩余</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>Full in</source>
        <translation>写满时间</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Leader 数</translation>
    </message>
    <message>
        <source>Under-replicated</source>
        <translation>副本不足</translation>
    </message>
    <message>
        <source>Largest topics</source>
        <translation>最大的主题</translation>
    </message>
    <message>
        <source>Kafka&apos;s logs</source>
        <translation>Kafka 日志</translation>
    </message>
    <message>
        <source>Log directory</source>
        <translation>日志目录</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>机架</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>重启次数</translation>
    </message>
    <message>
        <source>Last exit</source>
        <translation>上次退出</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>Owned by</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>Tasks or pods</source>
        <translation>任务或 Pod</translation>
    </message>
    <message>
        <source>A full disk stops a broker, and longer retention needs room.</source>
        <translation>磁盘写满会使 Broker 停止，延长保留期也需要空间。</translation>
    </message>
    <message>
        <source>The verdict names its producer. Have that finish, or abort the transaction, which discards its records. The consumers are only waiting.</source>
        <translation>结论中给出了其生产者。让它结束事务，或中止该事务（会丢弃其消息）。消费者只是在等待。</translation>
    </message>
    <message>
        <source>One broker&apos;s disk runs out of room, while every group keeps up.</source>
        <translation>一个 Broker 的磁盘空间即将耗尽，而各消费组都跟得上。</translation>
    </message>
    <message>
        <source>A transaction that no coordinator knows holds one partition, until someone aborts it.</source>
        <translation>一个没有协调器知道的事务阻塞了一个分区，直到有人将其中止。</translation>
    </message>
    <message>
        <source>After a rollout, three of six pods run out of memory again and again.</source>
        <translation>一次发布之后，六个 Pod 中有三个反复耗尽内存。</translation>
    </message>
    <message>
        <source>A connector&apos;s database refuses connections for a moment, and all its tasks fail.</source>
        <translation>连接器的数据库短暂拒绝连接，其所有任务都失败了。</translation>
    </message>
    <message>
        <source>A new quota holds a group to half of what arrives; it is raised after eight minutes.</source>
        <translation>新配额使消费组只能消费流入量的一半；八分钟后配额被调高。</translation>
    </message>
    <message>
        <source>The team folder is slow to answer.</source>
        <translation>团队文件夹响应缓慢。</translation>
    </message>
    <message>
        <source>lagwarden-cli audit lists them.</source>
        <translation>lagwarden-cli audit 可列出所有变更。</translation>
    </message>
    <message>
        <source>%1 is changing %2 from another computer.</source>
        <translation>%1 正在另一台计算机上变更 %2。</translation>
    </message>
    <message>
        <source>No colleague&apos;s change is in the team folder. A slow folder can hide one.</source>
        <translation>团队文件夹中未见其他变更。文件夹同步较慢时可能看不到。</translation>
    </message>
    <message>
        <source>Colleagues&apos; changes cannot be seen just now. Ask the team.</source>
        <translation>目前未共享，无法得知。请询问团队。</translation>
    </message>
    <message>
        <source>No colleague&apos;s change since the preview</source>
        <translation>预览之后没有同事做过变更</translation>
    </message>
    <message>
        <source>%1 has moved its offsets, as change %2. Preview again.</source>
        <translation>%1 已移动其位移（变更 %2）。请重新预览。</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1（%2）：%3</translation>
    </message>
    <message>
        <source>%1. Change %2. Reason: %3</source>
        <translation>%1。变更 %2。原因：%3</translation>
    </message>
    <message>
        <source>Alarms of %1: %2</source>
        <translation>%1 的告警：%2</translation>
    </message>
    <message>
        <source>%1: nothing.</source>
        <translation>%1：无。</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more are left out here.</source>
        <translation>
            <numerusform>另有 %Ln 项未列出。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>已尝试</translation>
    </message>
    <message>
        <source>In force</source>
        <translation>生效中</translation>
    </message>
    <message>
        <source>Handover from %1.</source>
        <translation>%1 的交接说明。</translation>
    </message>
    <message>
        <source>%1 alarm on %2: %3. %4.</source>
        <translation>%2 的%1告警：%3。%4。</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2：%3</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Its plan, in the team folder</source>
        <translation>其方案，位于团队文件夹中</translation>
    </message>
    <message>
        <source>First give your name and the reason, which the reviewer will see.</source>
        <translation>请先填写你的姓名和原因，复核人会看到这些内容。</translation>
    </message>
    <message>
        <source>It runs on the computer of %1.</source>
        <translation>它在 %1 的计算机上运行。</translation>
    </message>
    <message>
        <source>This plan is too large to go through the team folder.</source>
        <translation>此方案太大，无法通过团队文件夹传递。</translation>
    </message>
    <message>
        <source>Save it, and send the file.</source>
        <translation>请保存后发送文件。</translation>
    </message>
    <message>
        <source>%1 has approved it.</source>
        <translation>%1 已批准。</translation>
    </message>
    <message>
        <source>%1 has declined.</source>
        <translation>%1 已拒绝。</translation>
    </message>
    <message>
        <source>Upgrade, to see all that this colleague does.</source>
        <translation>请升级，以查看这位同事的全部操作。</translation>
    </message>
    <message>
        <source>%1 has damaged lines.</source>
        <translation>%1 中有损坏的行。</translation>
    </message>
    <message>
        <source>The rest of it was read. Delete it, and its computer writes it again.</source>
        <translation>其余内容已读取。删除该文件后，其所属计算机会重新写入。</translation>
    </message>
    <message>
        <source>Not shared with the team. %1</source>
        <translation>未与团队共享。%1</translation>
    </message>
    <message>
        <source>What you do is kept here, and is merged when it works again.</source>
        <translation>你的操作会保存在本机，恢复后再合并。</translation>
    </message>
    <message>
        <source>Ask its owner to let the team read it.</source>
        <translation>请其所有者允许团队读取。</translation>
    </message>
    <message>
        <source>The team folder has over %1 files of records.</source>
        <translation>团队文件夹中的记录文件超过 %1 个。</translation>
    </message>
    <message>
        <source>The team folder %1 is missing or empty.</source>
        <translation>团队文件夹 %1 不存在或为空。</translation>
    </message>
    <message>
        <source>This file has only version and share.</source>
        <translation>此文件只有 version 和 share 两项。</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>已共享</translation>
    </message>
    <message>
        <source>not shared</source>
        <translation>未共享</translation>
    </message>
    <message>
        <source>Change %1 was made on %2, and no profile here has that name or address.</source>
        <translation>变更 %1 是在 %2 上做的，本机没有该名称或地址的集群配置。</translation>
    </message>
    <message>
        <source>Name the cluster with --profile.</source>
        <translation>请用 --profile 指定集群。</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>复核…</translation>
    </message>
    <message>
        <source>Not me</source>
        <translation>不由我复核</translation>
    </message>
    <message>
        <source>%1 asks for a review: %2</source>
        <translation>%1 请求复核：%2</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1，针对 %2</translation>
    </message>
    <message>
        <source>Other changes to it are refused meanwhile.</source>
        <translation>在此期间，对它的其他变更会被拒绝。</translation>
    </message>
    <message>
        <source>The plan of %1</source>
        <translation>%1 的方案</translation>
    </message>
    <message>
        <source>Copy &amp;status update</source>
        <translation>复制状态通报(&amp;S)</translation>
    </message>
    <message>
        <source>Copy hando&amp;ver note</source>
        <translation>复制交接说明(&amp;V)</translation>
    </message>
    <message>
        <source>It holds checklist.toml and runbooks/, and can be a git checkout. Its team.toml can switch on the sharing of incidents, alarms and changes.</source>
        <translation>其中存放 checklist.toml 和 runbooks/，可以是 git 工作目录。其中的 team.toml 可开启故障事件、告警和变更的共享。</translation>
    </message>
    <message>
        <source>Log in with ssh</source>
        <translation>用 ssh 登录</translation>
    </message>
    <message>
        <source>ssh asks this, to log in to %1</source>
        <translation>为登录 %1，ssh 提出以下问题</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答复</translation>
    </message>
    <message>
        <source>Trust this key</source>
        <translation>信任此密钥</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>意见</translation>
    </message>
    <message>
        <source>If you have one</source>
        <translation>可不填</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Your answer to %1</source>
        <translation>给 %1 的答复</translation>
    </message>
    <message>
        <source>An approval holds only for the plan that you have seen.</source>
        <translation>批准只对你看过的这份方案有效。</translation>
    </message>
    <message>
        <source>%1 no longer asks: the plan was approved, changed or given up, or the team folder has gone quiet.</source>
        <translation>%1 已不再请求：方案已获批准、已更改或已放弃，或者团队文件夹已无消息。</translation>
    </message>
    <message>
        <source>You have declined, and %1 is told.</source>
        <translation>你已拒绝，%1 会收到通知。</translation>
    </message>
    <message>
        <source>Your approval is on its way to %1. If it does not arrive, read them this code: %2</source>
        <translation>你的批准正在发给 %1。如果对方没有收到，请把此代码读给对方：%2</translation>
    </message>
    <message>
        <source>You have approved, and %1 no longer waits for a review.</source>
        <translation>你已批准，%1 不再等待复核。</translation>
    </message>
    <message>
        <source>Ask the team</source>
        <translation>请团队复核</translation>
    </message>
    <message>
        <source>The team folder is away, so no colleague sees a request until it is back.</source>
        <translation>团队文件夹不可用，恢复之前同事看不到请求。</translation>
    </message>
    <message>
        <source>Waiting for a colleague to approve it in their window.</source>
        <translation>正在等待同事在其窗口中批准。</translation>
    </message>
    <message>
        <source>The plan appears in your colleagues&apos; windows, and their answer comes back here.</source>
        <translation>方案会出现在同事的窗口中，答复会回到这里。</translation>
    </message>
    <message>
        <source>There is no time zone &quot;%1&quot;.</source>
        <translation>没有名为“%1”的时区。</translation>
    </message>
    <message>
        <source>Write it like Europe/Berlin, or UTC.</source>
        <translation>请写成 Europe/Berlin 或 UTC。</translation>
    </message>
    <message>
        <source>%1 time</source>
        <translation>%1 时间</translation>
    </message>
    <message>
        <source>A value may have at most %1 placeholders.</source>
        <translation>一个值最多可含 %1 个占位符。</translation>
    </message>
    <message>
        <source>Lagwarden cannot run the config provider &quot;%1&quot;.</source>
        <translation>Lagwarden 无法运行配置提供程序“%1”。</translation>
    </message>
    <message>
        <source>It knows Kafka&apos;s own for files, directories and environment variables.</source>
        <translation>它支持 Kafka 自带的文件、目录和环境变量提供程序。</translation>
    </message>
    <message>
        <source>%1 is not among the provider&apos;s allowed.paths.</source>
        <translation>%1 不在该提供程序的 allowed.paths 之内。</translation>
    </message>
    <message>
        <source>Its config provider names %1, but there is no such file.</source>
        <translation>其配置提供程序指向 %1，但该文件不存在。</translation>
    </message>
    <message>
        <source>%1 does not match the provider&apos;s allowlist.pattern.</source>
        <translation>%1 不匹配该提供程序的 allowlist.pattern。</translation>
    </message>
    <message>
        <source>%1 has no setting &quot;%2&quot;.</source>
        <translation>%1 中没有设置“%2”。</translation>
    </message>
    <message>
        <source>A tunnel carries at most %1 addresses.</source>
        <translation>一条隧道最多承载 %1 个地址。</translation>
    </message>
    <message>
        <source>There is no port for the tunnel: %1.</source>
        <translation>没有可供隧道使用的端口：%1。</translation>
    </message>
    <message>
        <source>ssh has not logged in to %1 yet.</source>
        <translation>ssh 尚未登录 %1。</translation>
    </message>
    <message>
        <source>It may be waiting for a passphrase or a second factor.</source>
        <translation>它可能正在等待密钥口令或第二重验证。</translation>
    </message>
    <message>
        <source>%1 cannot connect to %2: %3.</source>
        <translation>%1 无法连接 %2：%3。</translation>
    </message>
    <message>
        <source>Its sshd must allow this, with AllowTcpForwarding and PermitOpen.</source>
        <translation>其 sshd 必须通过 AllowTcpForwarding 和 PermitOpen 允许此连接。</translation>
    </message>
    <message>
        <source>Give the address as the bastion knows it.</source>
        <translation>请按跳板机所见的地址填写。</translation>
    </message>
    <message>
        <source>There is no ssh command on this computer.</source>
        <translation>这台电脑上没有 ssh 命令。</translation>
    </message>
    <message>
        <source>Install the OpenSSH client.</source>
        <translation>请安装 OpenSSH 客户端。</translation>
    </message>
    <message>
        <source>There is no folder for the tunnel: %1.</source>
        <translation>没有可供隧道使用的文件夹：%1。</translation>
    </message>
    <message>
        <source>ssh ended without a word</source>
        <translation>ssh 未给出原因就退出了</translation>
    </message>
    <message>
        <source>ssh cannot log in to %1: %2.</source>
        <translation>ssh 无法登录 %1：%2。</translation>
    </message>
    <message>
        <source>The SSH connection to %1 dropped: %2.</source>
        <translation>与 %1 的 SSH 连接已断开：%2。</translation>
    </message>
    <message>
        <source>Lagwarden is connecting again.</source>
        <translation>Lagwarden 正在重新连接。</translation>
    </message>
    <message>
        <source>The host key of %1 is not the one that ssh knows.</source>
        <translation>%1 的主机密钥与 ssh 所记录的不同。</translation>
    </message>
    <message>
        <source>Ask whoever runs it whether the key has really changed.</source>
        <translation>请向其管理员确认密钥是否确实已更换。</translation>
    </message>
    <message>
        <source>Run ssh %1 in a terminal once, and check the key that it shows.</source>
        <translation>请先在终端里运行一次 ssh %1，并核对它显示的密钥。</translation>
    </message>
    <message>
        <source>Check that your key is in the agent, and that ssh %1 works in a terminal.</source>
        <translation>请检查你的密钥是否已加入 agent，以及 ssh %1 在终端里是否可用。</translation>
    </message>
    <message>
        <source>Check your VPN, and that ssh %1 works in a terminal.</source>
        <translation>请检查 VPN，以及 ssh %1 在终端里是否可用。</translation>
    </message>
    <message>
        <source>The bastion must be a host, user@host or user@host:port.</source>
        <translation>跳板机必须写成主机名、user@host 或 user@host:port。</translation>
    </message>
    <message>
        <source>Put a key or a jump host into ~/.ssh/config, and give the name of its Host here.</source>
        <translation>请把密钥或中转主机写入 ~/.ssh/config，并在这里填写对应 Host 的名称。</translation>
    </message>
    <message>
        <source>Show times in it</source>
        <translation>按此时区显示</translation>
    </message>
    <message>
        <source>Type a city, or choose a zone.</source>
        <translation>输入城市名，或选择一个时区。</translation>
    </message>
    <message>
        <source>&amp;This computer&apos;s zone (%1)</source>
        <translation>这台电脑的时区（%1）(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Another zone…</source>
        <translation>其他时区(&amp;A)…</translation>
    </message>
    <message>
        <source>Time &amp;zone</source>
        <translation>时区(&amp;Z)</translation>
    </message>
</context>
</TS>
