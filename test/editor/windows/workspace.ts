/** A workspace that starts with an unrelated folder and gains two projects. The order matters. */
import '../suite/activation';
import '../suite/languages';
import '../suite/findings';
import '../suite/navigation';
import '../suite/test-prompt';
import '../suite/views';
import '../suite/commands';
import '../suite/hook';

export { run } from '../support/runner';
