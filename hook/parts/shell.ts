export { isAllowed } from '../../core/guards/allow';
export { findConfirmation } from '../../core/guards/confirm';
